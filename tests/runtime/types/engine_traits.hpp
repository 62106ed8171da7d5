// An engine's own types, which are not annotated, and their traits.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/result.hpp>
#include <reflgen/traits.hpp>

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

namespace engine {

template <class T> struct Vec2 {
    T x{};
    T y{};
};

template <class T> struct Array {
    std::deque<T> items;
};

struct Text {
    std::string bytes;
};

template <class T> struct Maybe {
    bool has_value = false;
    T value{};
};

template <class T> struct Box {
    std::unique_ptr<T> held;
};

/// Its entries move when it grows, as in a flat hash map.
template <class K, class V> struct HashMap {
    std::vector<std::pair<K, V>> entries;
};

/// The count is in the object.
template <class T> class Counted {
public:
    Counted() = default;
    explicit Counted(T* object) : m_object(object) {
        if (m_object != nullptr) {
            ++m_object->owners;
        }
    }
    Counted(const Counted& other) : Counted(other.m_object) {}
    Counted& operator=(Counted other) {
        std::swap(m_object, other.m_object);
        return *this;
    }
    ~Counted() {
        if (m_object != nullptr && --m_object->owners == 0) {
            delete m_object;
        }
    }
    [[nodiscard]] T* get() const { return m_object; }

private:
    T* m_object = nullptr;
};

struct Assets {
    std::vector<std::string> urls;
};

struct Handle {
    std::size_t index = 0;
};

} // namespace engine

template <class T> struct reflgen::StructTraits<engine::Vec2<T>> {
    static constexpr auto name = "Vec2";
    static constexpr std::tuple fields{field("x", &engine::Vec2<T>::x),
                                       field("y", &engine::Vec2<T>::y)};
};

template <class T> struct reflgen::SequenceTraits<engine::Array<T>> {
    using Element = T;
    static std::size_t size(const engine::Array<T>& array) { return array.items.size(); }
    static void resize(engine::Array<T>& array, std::size_t size) { array.items.resize(size); }
    static T& at(engine::Array<T>& array, std::size_t index) { return array.items[index]; }
};

template <> struct reflgen::StringTraits<engine::Text> {
    static std::string_view view(const engine::Text& text) { return text.bytes; }
    static void assign(engine::Text& text, std::string_view bytes) { text.bytes = bytes; }
};

template <class T> struct reflgen::OptionalTraits<engine::Maybe<T>> {
    using Element = T;
    static T* get(engine::Maybe<T>& maybe) { return maybe.has_value ? &maybe.value : nullptr; }
    static T& emplace(engine::Maybe<T>& maybe) { return (maybe = {true}).value; }
    static void reset(engine::Maybe<T>& maybe) { maybe = {}; }
};

template <class T> struct reflgen::PointerTraits<engine::Box<T>> {
    using Pointee = T;
    static T* get(const engine::Box<T>& box) { return box.held.get(); }
    static void reset(engine::Box<T>& box, T* object) { box.held.reset(object); }
};

template <class T> struct reflgen::PointerTraits<engine::Counted<T>> {
    using Pointee = T;
    static constexpr bool is_intrusive = true;
    static T* get(const engine::Counted<T>& pointer) { return pointer.get(); }
    static void reset(engine::Counted<T>& pointer, T* object) {
        pointer = engine::Counted<T>(object);
    }
};

template <class K, class V> struct reflgen::MapTraits<engine::HashMap<K, V>> {
    using Map = engine::HashMap<K, V>;
    using Key = K;
    using Mapped = V;

    static std::size_t size(const Map& map) { return map.entries.size(); }
    static void clear(Map& map) { map.entries.clear(); }

    static V* find(Map& map, const K& key) {
        const auto found = std::ranges::find(map.entries, key, &std::pair<K, V>::first);
        return found != map.entries.end() ? &found->second : nullptr;
    }

    static V* insert(Map& map, K&& key) {
        return find(map, key) != nullptr ? nullptr
                                         : &map.entries.emplace_back(std::move(key), V{}).second;
    }

    static void erase(Map& map, const K& key) {
        std::erase_if(map.entries, [&](const auto& entry) { return entry.first == key; });
    }

    template <class Visit> static void for_each(const Map& map, Visit visit) {
        for (const auto& [key, value] : map.entries) {
            visit(key, value);
        }
    }
};

template <class T, glm::qualifier Q> struct reflgen::StructTraits<glm::vec<3, T, Q>> {
    using Vector = glm::vec<3, T, Q>;
    static constexpr auto name = "vec3";
    static constexpr std::tuple fields{field("x", &Vector::x), field("y", &Vector::y),
                                       field("z", &Vector::z)};
};

template <> struct reflgen::SequenceTraits<glm::mat3> {
    using Element = glm::vec3;
    static constexpr std::size_t fixed_size = 3;
    static glm::vec3* data(glm::mat3& matrix) { return &matrix[0]; }
};

template <> struct reflgen::AdapterTraits<engine::Handle> {
    using Saved = std::string;

    static Result<std::string> save(engine::Handle handle, const Context& context) {
        const auto* assets = context.find<const engine::Assets>();
        if (assets == nullptr) {
            return Error("there is no asset manager");
        }
        return assets->urls.at(handle.index);
    }

    static Result<void> load(engine::Handle& handle, const std::string& url,
                             const Context& context) {
        const std::vector<std::string>& urls = context.find<const engine::Assets>()->urls;
        const auto found = std::ranges::find(urls, url);
        if (found == urls.end()) {
            return Error("no asset at " + url);
        }
        handle.index = static_cast<std::size_t>(found - urls.begin());
        return {};
    }
};
