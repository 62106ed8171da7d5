// An engine's own types, which are not annotated, and their traits.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/result.hpp>
#include <reflgen/traits.hpp>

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
