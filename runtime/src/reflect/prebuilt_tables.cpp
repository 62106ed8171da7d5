// The containers that is_prebuilt names.
#include "reflect/runtime_tables.hpp"

#include <reflgen/std/map.hpp>
#include <reflgen/std/optional.hpp>
#include <reflgen/std/unordered_map.hpp>
#include <reflgen/std/vector.hpp>

namespace reflgen::detail {

template <class T> TypeTable& prebuilt_table() {
    static_assert(is_prebuilt<T>);
    static constinit TypeTable table =
        make_runtime_table<T>(traits_shape<T>(), &Glue<T, traits_shape<T>()>::details);
    return table;
}

template TypeTable& prebuilt_table<std::vector<bool>>();
template TypeTable& prebuilt_table<std::vector<int>>();
template TypeTable& prebuilt_table<std::vector<float>>();
template TypeTable& prebuilt_table<std::vector<double>>();
template TypeTable& prebuilt_table<std::vector<std::string>>();
template TypeTable& prebuilt_table<std::vector<std::byte>>();
template TypeTable& prebuilt_table<std::vector<std::uint8_t>>();
template TypeTable& prebuilt_table<std::vector<std::uint16_t>>();
template TypeTable& prebuilt_table<std::vector<std::uint32_t>>();
template TypeTable& prebuilt_table<std::vector<std::int64_t>>();
template TypeTable& prebuilt_table<std::vector<std::uint64_t>>();
template TypeTable& prebuilt_table<std::optional<bool>>();
template TypeTable& prebuilt_table<std::optional<int>>();
template TypeTable& prebuilt_table<std::optional<float>>();
template TypeTable& prebuilt_table<std::optional<double>>();
template TypeTable& prebuilt_table<std::optional<std::string>>();
template TypeTable& prebuilt_table<std::map<std::string, bool>>();
template TypeTable& prebuilt_table<std::map<std::string, int>>();
template TypeTable& prebuilt_table<std::map<std::string, float>>();
template TypeTable& prebuilt_table<std::map<std::string, double>>();
template TypeTable& prebuilt_table<std::map<std::string, std::string>>();
template TypeTable& prebuilt_table<std::unordered_map<std::string, bool>>();
template TypeTable& prebuilt_table<std::unordered_map<std::string, int>>();
template TypeTable& prebuilt_table<std::unordered_map<std::string, float>>();
template TypeTable& prebuilt_table<std::unordered_map<std::string, double>>();
template TypeTable& prebuilt_table<std::unordered_map<std::string, std::string>>();

} // namespace reflgen::detail
