#pragma once

#include "base/messages.hpp"
#include "codec/problems.hpp"
#include "codec/written_objects.hpp"
#include "reflect/defaults.hpp"

#include <reflgen/options.hpp>

#include <optional>

namespace reflgen::detail {

/// Whether shared objects that lie deep in others are listed after them.
struct Deferring {
    bool is_on = false;
    /// Set by a write that meets such an object.
    bool would_help = false;
};

/// `write(deferring)` is tried with every object in its place. Only a document that then passes a
/// limit lists some apart, since that changes its shape.
template <class Write> [[gnu::always_inline]] inline auto write_deferring_if_needed(Write write) {
    Deferring deferring;
    auto written = write(deferring);
    if (!written && deferring.would_help && written.error().code() == ErrorCode::Limit)
        [[unlikely]] {
        deferring.is_on = true;
        written = write(deferring);
    }
    return written;
}

/// What a write has in every format: its options, its error and its shared objects. A `Position`
/// says where the next value goes, and is null after an error.
template <class Position> class WriteState {
public:
    using Cursor = Position;

    [[nodiscard]] const WriteOptions& options() const { return m_options; }
    [[nodiscard]] std::size_t depth_left() const { return m_depth_left; }
    /// Whether unordered containers are sorted.
    [[nodiscard]] bool sorts() const { return m_sorts; }
    WrittenObjects& objects() { return m_objects ? *m_objects : m_objects.emplace(); }

    [[nodiscard]] bool defers() const { return m_deferring.is_on; }
    void note_deep_object() { m_deferring.would_help = true; }

    /// False for a default object that is written only to be looked at, and so has every field too.
    [[nodiscard]] bool runs_hooks() const { return m_runs_hooks; }

    Defaults& defaults() {
        return m_defaults ? *m_defaults
                          : *(m_defaults = std::make_unique<Defaults>(m_options.context));
    }

    /// What the next object is told by the class or the variant around it.
    struct Surroundings {
        /// It starts with its variant's tag.
        std::string_view tag_key;
        Baseline baseline;
    };
    Surroundings& surroundings() { return m_surroundings; }
    /// Whether the next object has just its fields, and all of them.
    [[nodiscard]] bool is_plain() const {
        return m_has_all_fields && m_surroundings.tag_key.empty();
    }

    /// Goes one level deeper, if there is room for this many.
    bool enter(std::size_t levels = 1) {
        if (m_depth_left < levels) [[unlikely]] {
            fail_too_deep();
            return false;
        }
        --m_depth_left;
        return true;
    }

    Cursor leave(Cursor at) {
        ++m_depth_left;
        return at;
    }

    // All of these return null. The path is gathered on the way back out.
    [[gnu::noinline]] Cursor fail(ErrorCode code, std::string cause) {
        m_failure.set(code, std::move(cause));
        return nullptr;
    }
    [[gnu::noinline]] Cursor fail(const Error& error) {
        return fail(error.code(), error.message());
    }
    template <class Step> Cursor failed_in(const Step& key_or_index) {
        m_failure.add_step(key_or_index);
        return nullptr;
    }

protected:
    WriteState(const WriteOptions& options, bool sorts, Deferring& deferring)
        : m_depth_left(options.max_depth), m_options(options), m_sorts(sorts),
          m_deferring(deferring), m_has_all_fields(!options.filter && !options.omit_defaults) {}

    std::size_t m_depth_left;
    const WriteOptions& m_options;
    bool m_sorts;
    Deferring& m_deferring;
    bool m_has_all_fields;
    bool m_runs_hooks = true;
    Surroundings m_surroundings{};
    std::unique_ptr<Defaults> m_defaults;
    std::optional<WrittenObjects> m_objects;
    Failure m_failure;

private:
    [[gnu::noinline]] void fail_too_deep() {
        fail(ErrorCode::Limit, too_deep(m_options.max_depth));
    }
};

} // namespace reflgen::detail
