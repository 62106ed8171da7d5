#include "emit/template_data.hpp"

#include "model/model_traits.hpp"

#include <type_traits>

namespace reflgen::emit {
namespace {

using Data = kainjow::mustache::data;

template <class T> constexpr bool is_list = false;
template <class T> constexpr bool is_list<std::vector<T>> = true;

// The library has no way to move into a list, so this fills each element where it lies.
template <class T> void fill(Data& data, const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        data = Data(value);
    } else if constexpr (std::is_integral_v<T>) {
        data = Data(std::to_string(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        data = value.empty() ? Data(false) : Data(value);
    } else if constexpr (is_list<T>) {
        data = Data(Data::type::list);
        auto& elements = const_cast<kainjow::mustache::list&>(data.list_value());
        elements.resize(value.size());
        for (std::size_t index = 0; index < value.size(); ++index) {
            fill(elements[index], value[index]);
            elements[index].set("first", index == 0);
            elements[index].set("last", index + 1 == value.size());
        }
    } else {
        const auto fill_member = [&](const auto& field) {
            const auto& member = value.*field.member;
            const std::string key(field.name);
            fill(data[key], member);
            if constexpr (is_list<std::remove_cvref_t<decltype(member)>>) {
                data.set("has_" + key, !member.empty());
            }
        };
        std::apply([&](const auto&... field) { (fill_member(field), ...); },
                   StructTraits<T>::fields);
    }
}

} // namespace

Data template_data(const model::Model& model) {
    Data data;
    fill(data, model);
    return data;
}

} // namespace reflgen::emit
