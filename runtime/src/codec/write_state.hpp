#pragma once

#include "base/messages.hpp"
#include "codec/keys.hpp"
#include "codec/problems.hpp"
#include "codec/written_links.hpp"
#include "codec/written_objects.hpp"
#include "reflect/defaults.hpp"

#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>

#include <optional>

namespace reflgen::detail {

/// What one pass over a value has learned for the next.
struct Passes {
    /// Whether shared objects that lie deep in others are listed after them.
    bool defers = false;
    /// Set by a pass that meets such an object.
    bool could_defer = false;
    /// Set by a pass that meets an object which may be shared.
    bool has_objects = false;
    /// Null until a pass meets a link.
    std::unique_ptr<WrittenLinks> links{};
};

/// Calls `write(passes)` until it is done, which for most values is once. Only a document that
/// passes a limit lists some objects apart, since that changes its shape.
template <class Write>
[[gnu::always_inline]] inline auto write_in_passes(const Ref& value, Write write,
                                                   Passes passes = {}) {
    for (;;) {
        auto written = write(passes);
        const bool goes_on =
            written ? passes.links &&
                          passes.links->needs_another_pass(info_of(value.type()), value.data())
                    : passes.could_defer && written.error().code() == ErrorCode::Limit &&
                          !std::exchange(passes.defers, true);
        if (!goes_on) [[likely]] {
            return written;
        }
    }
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
    WrittenObjects& objects() {
        m_passes.has_objects = true;
        return m_objects ? *m_objects : m_objects.emplace();
    }

    [[nodiscard]] bool defers() const { return m_passes.defers; }
    void note_deep_object() { m_passes.could_defer = true; }

    /// Whether any object may have a "$linkId".
    [[nodiscard]] bool has_link_ids() const { return m_has_link_ids; }
    /// That of an object which is being written, or 0.
    std::uint64_t link_id(const TypeInfo& type, const void* object) {
        return m_has_link_ids ? links().take_id(type, object) : 0;
    }

    /// Null if the object is not in the document, which the first pass cannot tell.
    Value tree_of_link(const TypedAddress& target) {
        const std::uint64_t id = links().id_of_target(target);
        return id != 0 || !m_has_link_ids ? Value(Value::Members{{std::string(link_key), id}})
                                          : Value();
    }
    Result<Value> tree_of_link(const TypeInfo& type, const void* link) {
        if (load_link(link) == nullptr) {
            return Value();
        }
        Value tree = tree_of_link(target_of_link(type, link));
        if (m_has_link_ids && !links().can_store(link)) {
            return link_cannot_be_stored();
        }
        return tree.kind() == Value::Kind::Null ? link_leads_outside(type)
                                                : Result<Value>(std::move(tree));
    }

    /// For each member of a Value.
    void note_member(const Value::Member& member) {
        if (!m_has_link_ids && is_link_key(member.key)) [[unlikely]] {
            links().avoid_id(member.value.as_uint().value_or(0));
        }
    }

    Result<void> before_save(const TypeInfo& type, const void* object) {
        const bool runs = m_runs_hooks && !(m_has_link_ids && links().has_run_hooks(type, object));
        return runs ? run_hooks(type.before_save, object, m_options.context) : Result<void>();
    }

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
    WriteState(const WriteOptions& options, bool sorts, Passes& passes)
        : m_depth_left(options.max_depth), m_options(options), m_sorts(sorts), m_passes(passes),
          m_has_link_ids(passes.links && passes.links->is_collected()),
          m_has_all_fields(!options.filter && !options.omit_defaults && !m_has_link_ids) {}

    std::size_t m_depth_left;
    const WriteOptions& m_options;
    bool m_sorts;
    Passes& m_passes;
    bool m_has_link_ids;
    bool m_has_all_fields;
    bool m_runs_hooks = true;
    Surroundings m_surroundings{};
    std::unique_ptr<Defaults> m_defaults;
    std::optional<WrittenObjects> m_objects;
    Failure m_failure;

private:
    WrittenLinks& links() {
        return m_passes.links ? *m_passes.links
                              : *(m_passes.links = std::make_unique<WrittenLinks>());
    }

    [[gnu::noinline]] void fail_too_deep() {
        fail(ErrorCode::Limit, too_deep(m_options.max_depth));
    }
};

} // namespace reflgen::detail
