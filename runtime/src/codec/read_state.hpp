#pragma once

#include "codec/problems.hpp"
#include "codec/shared_objects.hpp"
#include "reflect/defaults.hpp"

#include <reflgen/options.hpp>

namespace reflgen::detail {

/// What a read has in every format: its options, its problems and its shared objects.
class ReadState {
public:
    using Mark = HookQueue::Mark;

    [[nodiscard]] const ReadOptions& options() const { return m_options; }
    [[nodiscard]] std::size_t depth_left() const { return m_depth_left; }
    Problems& problems() { return m_problems; }
    Defaults& defaults() {
        return m_defaults ? *m_defaults
                          : *(m_defaults = std::make_unique<Defaults>(m_options.context));
    }

    /// One that names no field. A file's objects tend to have the same few, and to look for a like
    /// name takes longer than to read an object.
    struct StrayKey {
        const TypeInfo* type;
        std::string key;
        bool draws_warning;
        /// Empty until it is needed.
        std::string cause{};
    };
    std::vector<StrayKey>& stray_keys() { return m_stray_keys; }

    /// For messages whose two ends have asked for them.
    void set_loads_transient(bool loads) { m_loads_transient = loads; }
    [[nodiscard]] bool loads_transient() const { return m_loads_transient; }

    /// For a level that the writer does not count.
    void lend_level() { ++m_depth_left; }
    void return_level() { --m_depth_left; }

    /// Taken before a value is read, for the functions below.
    [[nodiscard]] Mark mark() const {
        return m_objects != nullptr ? m_objects->hooks().mark() : Mark{};
    }

    /// Runs the object's AfterLoad hooks, or queues them if it reaches an object that is not
    /// complete. Returns false after an error.
    bool after_load(const TypeInfo& type, void* object, const Place& place, Mark mark) {
        if (m_objects != nullptr && m_objects->hooks().has_grown(mark)) {
            m_objects->hooks().add({&type, object, place});
            return true;
        }
        return run_after_load(type, object, place, m_options.context, m_problems);
    }

    /// After a pointer's object is read.
    void close_pointer(const TypeInfo& type, void* pointer, std::optional<std::uint64_t> id,
                       Mark mark) {
        if (m_objects != nullptr && sharing_of(type) != Sharing::Unshared) {
            m_objects->close(type, pointer, id, mark);
        }
    }

    // A queued hook holds its object's address, so it must run before that becomes invalid, or
    // follow the object. Those that take a cursor pass it on, or null.

    /// Whether a hook was queued for an object that lies in no shared one.
    [[nodiscard]] bool has_movable_hooks(Mark mark) const {
        return m_objects != nullptr && m_objects->hooks().has_movable(mark);
    }

    /// For a value that is about to be destroyed or replaced. Returns false after an error.
    bool run_movable_hooks(Mark mark) {
        return !has_movable_hooks(mark) || m_objects->run_hooks(mark, *this);
    }

    /// For a value that is used at once: the objects that it points to are filled too.
    bool complete(Mark mark) {
        return m_objects == nullptr || !m_objects->hooks().has_grown(mark) ||
               m_objects->run_hooks(mark, *this);
    }

    /// After a key, into whose objects its map may look.
    template <class Cursor> Cursor end_key(const TypeInfo& map, Mark mark, Cursor after) {
        const bool must_run = m_objects != nullptr && after != nullptr && !has_address_keys(map);
        return must_run && !complete(mark) ? nullptr : after;
    }

    /// After a map's value, which the next one may move.
    template <class Cursor>
    [[gnu::always_inline]] Cursor end_entry(const TypeInfo& map, Mark mark, Cursor after) {
        if (has_movable_hooks(mark) && after != nullptr) [[unlikely]] {
            return map.details<MapTable>().has_stable_values || run_movable_hooks(mark) ? after
                                                                                        : nullptr;
        }
        return after;
    }

    /// For a list whose last element has movable hooks.
    std::vector<void*> grow_list(Mark mark, const TypeInfo& type, void* list, std::size_t size) {
        return m_objects->hooks().grow_list(mark, type, list, size);
    }

protected:
    ReadState(const ReadOptions& options, std::size_t depth_left)
        : m_depth_left(depth_left), m_options(options), m_problems(options.strict) {}

    std::size_t m_depth_left;
    const ReadOptions& m_options;
    Problems m_problems;
    /// Null until the read meets an id.
    SharedObjects* m_objects = nullptr;
    bool m_loads_transient = false;
    std::unique_ptr<Defaults> m_defaults;
    std::vector<StrayKey> m_stray_keys;

    friend class SharedObjects;
};

} // namespace reflgen::detail
