#include "emit/mustache.hpp"

#include "model/model_traits.hpp"

#include <type_traits>

namespace reflgen::emit {
namespace {

using Data = kainjow::mustache::data;

template <class T> constexpr bool is_list = false;
template <class T> constexpr bool is_list<std::vector<T>> = true;

template <class T, class Visit> void for_each_key(const T& object, Visit visit) {
    std::apply([&](const auto&... field) { (visit(field.name, object.*field.member), ...); },
               StructTraits<T>::fields);
}

void mark_position(Data& element, std::size_t index, std::size_t count) {
    element.set("first", index == 0);
    element.set("last", index + 1 == count);
}

// The library has no way to move into a list, so this fills each element where it lies.
template <class T> void fill(Data& data, const T& value, const Words& keys) {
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
            fill(elements[index], value[index], keys);
            mark_position(elements[index], index, value.size());
        }
    } else {
        for_each_key(value, [&]<class Member>(std::string_view key, const Member& member) {
            if (keys.contains(key)) {
                fill(data[std::string(key)], member, keys);
            }
            if constexpr (is_list<Member>) {
                if (const std::string flag = "has_" + std::string(key); keys.contains(flag)) {
                    data.set(flag, !member.empty());
                }
            }
        });
    }
}

} // namespace

Data template_data(const model::Model& model, const Words& keys) {
    Data data;
    fill(data, model, keys);
    return data;
}

Data template_data(const model::Model& model, std::size_t header, const Words& keys) {
    Data data;
    fill(data, model.headers[header], keys);
    mark_position(data, header, model.headers.size());
    return data;
}

} // namespace reflgen::emit
