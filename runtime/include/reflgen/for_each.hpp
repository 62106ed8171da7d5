// Finds every value of one type within another value.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <functional>
#include <type_traits>
#include <utility>

namespace reflgen {

/// A Result that may be ignored, since most types give for_each no way to fail.
struct Visited : Result<void> {};

/// Visits each value that is of the type or derives from it, before those within it. The visitor
/// may change it, unless `root` is const.
///
/// An adapter or a setter may fail, a value may be const, and two keys may become the same. That
/// part then stays as it was, the others are still visited, and the first such error is returned.
REFLGEN_DETAIL_API Visited for_each(Ref root, const Type& type,
                                    const std::function<void(Ref)>& visit,
                                    const Context& context = {});

template <class T, class Root, class Visit>
Visited for_each(Root&& root, Visit visit, const Context& context = {}) {
    using Plain = std::remove_const_t<T>;
    using Given = std::remove_reference_t<Root>;
    constexpr bool only_reads = std::is_const_v<T> ||
                                (std::is_const_v<Given> && !std::is_same_v<Given, const Ref>) ||
                                requires(const Plain& value) {
                                    &Visit::operator();
                                    visit(value);
                                };
    using Seen = std::conditional_t<only_reads, const Plain, Plain>;
    const Ref whole{root};
    return for_each(
        only_reads ? Ref(whole.data(), whole.type()) : whole, type_of<Plain>(),
        [&](Ref value) { visit(*const_cast<Seen*>(value.as<const Plain>())); }, context);
}

} // namespace reflgen
