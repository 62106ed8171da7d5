// Comparing and merging values by field and Key. See docs/merging.md.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <string>
#include <utility>
#include <vector>

namespace reflgen {

/// Values are compact JSON, and are empty where they are absent.
struct Change {
    /// Such as `objects["door"].hp`.
    std::string path;
    std::string from;
    std::string to;
    /// Of an element that has only moved: its places in the list, as `from` and `to`.
    bool is_move = false;
};

struct Conflict {
    std::string path;
    /// Such as "ours is 3, and theirs is 4".
    std::string cause;
};

template <class T> struct Merged {
    /// Ours stands where they conflict.
    T value;
    std::vector<Conflict> conflicts;
};

REFLGEN_DETAIL_API Result<std::vector<Change>> changes(Ref from, Ref to,
                                                       const Context& context = {});

/// `result` is a default value of their type.
REFLGEN_DETAIL_API Result<void> merge_into(Ref base, Ref ours, Ref theirs, Ref result,
                                           std::vector<Conflict>& conflicts,
                                           const Context& context = {});

template <class T>
Result<std::vector<Change>> changes(const T& from, const T& to, const Context& context = {}) {
    return changes(Ref{from}, Ref{to}, context);
}

template <class T>
Result<Merged<T>> merge(const T& base, const T& ours, const T& theirs,
                        const Context& context = {}) {
    std::vector<Conflict> conflicts;
    Result<T> value = detail::fill_new<T>([&](Ref result) {
        return merge_into(Ref{base}, Ref{ours}, Ref{theirs}, result, conflicts, context);
    });
    if (!value) {
        return value.error();
    }
    return Merged<T>{*std::move(value), std::move(conflicts)};
}

} // namespace reflgen
