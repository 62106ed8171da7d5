#include "binary/readers.hpp"
#include "binary/walk.hpp"
#include "codec/diagnostics.hpp"
#include "codec/keys.hpp"
#include "codec/object_filler.hpp"
#include "codec/versions.hpp"

namespace reflgen::detail::binary {
namespace {

/// All objects of a class have the field, so one warning does for the whole document.
bool warn_of_gone_field(Reader& in, const char* at, const ReadPlan& field) {
    return std::exchange(field.warned_in, in.serial()) == in.serial() ||
           warn_of_unknown_key(in, field.type, field.key, in.place_of(at, field.node));
}

/// Reads an object whatever its fields are like, or what the quick reader leaves of it.
class ClassReader {
public:
    ClassReader(Reader& in, const ReadPlan& plan, void* object, Reader::Mark mark)
        : m_in(in), m_plan(plan), m_type(plan.type), m_filler(in, plan.type, object, mark) {}

    const char* read_fields(const char* at) {
        const char* mask = nullptr;
        at = m_in.fields(at, m_plan.node, mask);
        for (std::size_t index = 0; at != nullptr && index < m_plan.matches.size(); ++index) {
            if (Input::is_present(mask, index)) {
                at = read_field(at, m_plan.matches[index], m_plan.node.parts[index].name);
            }
        }
        return at;
    }

    void take_fields_as_read() {
        for (std::size_t index = 0; index < m_plan.matches.size(); ++index) {
            if (const std::optional<std::size_t> position = m_plan.matches[index].position) {
                m_filler.add_field(*position, m_plan.node.parts[index].name, 0);
            }
        }
    }

    /// Takes the start of the object, and the end of its fields.
    const char* finish(const char* begin, const char* at) {
        if (m_plan.node.has_extra) {
            at = walk_members(m_in, at, [&](const char* next, const Child& member) {
                return read_extra(next, member.type, member.name);
            });
        }
        const Place place = m_in.place_of(begin, m_plan.node);
        // What a mask leaves out was filtered, and not omitted.
        return at != nullptr && (m_in.has_masks() || m_filler.restore_omitted(place)) &&
                       m_filler.finish(place)
                   ? at
                   : nullptr;
    }

private:
    const char* read_field(const char* at, const ReadPlan::Match& match, std::string_view key) {
        if (match.position) {
            return read_known(at, *match.plan, *match.position, key);
        }
        return warn_of_gone_field(m_in, at, *match.plan) ? read_unknown(at, match.plan->node, key)
                                                         : nullptr;
    }

    /// A key that the writer did not know may be a field here.
    const char* read_extra(const char* at, const Node& node, std::string_view key) {
        if (const std::uint32_t* position = find_loaded_field(m_type, key, false)) {
            const ReadPlan& plan = m_in.plans().plan(node, *m_type.field_infos[*position].type);
            return read_known(at, plan, *position, key);
        }
        return is_tag_key(m_type, key) ||
                       warn_of_unknown_key(m_in, m_type, key, m_in.place_of(at, node))
                   ? read_unknown(at, node, key)
                   : nullptr;
    }

    const char* read_known(const char* at, const ReadPlan& plan, std::size_t position,
                           std::string_view key) {
        using enum ObjectFiller::Action;
        const ObjectFiller::Action action =
            m_filler.add_field(position, key, m_in.place_of(at, plan.node));
        if (action == Fail || action == Skip) {
            return action == Skip ? skip(m_in, at, plan.node) : nullptr;
        }
        const FieldInfo& field = m_type.field_infos[position];
        void* place = field.route.follow(m_filler.object());
        if (field.table->proxy != nullptr) {
            return read_through(m_in, at, plan, *field.table->proxy, place, 0);
        }
        return plan.read(m_in, at, plan, place);
    }

    const char* read_unknown(const char* at, const Node& node, std::string_view key) {
        if (!m_filler.keeps(key)) {
            return skip(m_in, at, node);
        }
        if (!m_filler.add_other_key(key, m_in.place_of(at, node)) ||
            !m_in.spend(at, sizeof(Value::Member) + key.size())) {
            return nullptr;
        }
        Value& unknown = m_filler.add_extra(key);
        const char* after = read_tree(m_in, at, node, unknown);
        if (is_wrapper_member(key, is_number_value(unknown)) ||
            is_version_member(m_type, key, is_number_value(unknown))) {
            return m_in.fail(at, node, ErrorCode::RepeatedKey, key_is_repeated(key));
        }
        m_in.objects().link(unknown);
        return after;
    }

    Reader& m_in;
    const ReadPlan& m_plan;
    const TypeInfo& m_type;
    ObjectFiller m_filler;
};

/// Out of line, to keep ClassReader off the quick reader's stack.
[[gnu::noinline]] const char* finish_plain_class(Reader& in, const char* begin, const char* at,
                                                 const ReadPlan& plan, void* value) {
    // No hook was queued before the object, so its mark is the first.
    ClassReader reader(in, plan, value, {});
    reader.take_fields_as_read();
    return reader.finish(begin, at);
}

[[gnu::always_inline]] inline const char* read_step(Reader& in, const char* at,
                                                    const Step<ReadPlan>& step, char* field) {
    if (step.kind == StepKind::Run) {
        if (!in.has(at, step.size)) [[unlikely]] {
            return in.fail_past_end(at);
        }
        copy_run(field, at, step.size);
        return at + step.size;
    }
    if (step.kind == StepKind::String) {
        return in.string(at, *reinterpret_cast<std::string*>(field));
    }
    if (step.kind == StepKind::Flag) {
        return in.flag(at, *reinterpret_cast<bool*>(field));
    }
    const bool is_empty =
        step.kind == StepKind::Vector
            ? vector_bytes(field).empty() && in.depth_left() > 0
            : step.kind == StepKind::Optional && optional_value(step.plan->type, field) == nullptr;
    return is_empty && in.has(at, 1) && *at == 0 ? at + 1
                                                 : step.plan->read(in, at, *step.plan, field);
}

[[gnu::always_inline]] inline const char* read_steps(Reader& in, const char* at,
                                                     const ReadPlan& plan, char* object) {
    for (const Step<ReadPlan>& step : plan.steps) {
        at = read_step(in, at, step, object + step.offset);
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
    }
    return at;
}

} // namespace

const char* read_gone_field(Reader& in, const char* at, const ReadPlan& plan, void* /*value*/) {
    return warn_of_gone_field(in, at, plan) ? skip(in, at, plan.node) : nullptr;
}

[[gnu::noinline]] const char* read_class(Reader& in, const char* at, const ReadPlan& plan,
                                         void* value) {
    ClassReader reader(in, plan, value, in.mark());
    if (const std::optional<std::uint64_t> id = in.link_id(at, plan.node)) {
        in.objects().hooks().add_link_site({&plan.type, value, *id, in.place_of(at, plan.node)});
    }
    const char* after = in.enter(at, plan.node) ? reader.read_fields(at) : nullptr;
    return after != nullptr ? in.leave(reader.finish(at, after)) : nullptr;
}

const char* read_plain_class(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    // Hooks and unknown keys need to know what was queued within the object.
    if (in.goes_by_field() || (in.has_objects() && (plan.has_hooks || plan.has_extra)))
        [[unlikely]] {
        return read_class(in, at, plan, value);
    }
    const char* const begin = at;
    if (!in.enter(at, plan.node, plan.levels)) [[unlikely]] {
        return nullptr;
    }
    at = read_steps(in, at, plan, static_cast<char*>(value));
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    const bool has_extra_keys = plan.has_extra && (!in.has(at, 1) || *at != 0);
    if (has_extra_keys || plan.has_hooks) [[unlikely]] {
        return in.leave(finish_plain_class(in, begin, at, plan, value));
    }
    return in.leave(plan.has_extra ? at + 1 : at);
}

const char* read_plain_objects(Reader& in, const char* at, const ReadPlan& plan, char* first,
                               std::size_t count) {
    if (!in.enter(at, plan.node, plan.levels)) [[unlikely]] {
        return nullptr;
    }
    for (; at != nullptr && count > 0; --count, first += plan.size) {
        at = read_steps(in, at, plan, first);
    }
    return in.leave(at);
}

} // namespace reflgen::detail::binary
