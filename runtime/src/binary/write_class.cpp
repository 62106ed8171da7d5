#include "binary/writers.hpp"
#include "codec/encode.hpp"
#include "reflect/visit.hpp"

namespace reflgen::detail::binary {
namespace {

char* failed_in_field(Writer& out, const TypeInfo& type, std::size_t position) {
    return out.failed_in(type.field_views[position].name());
}

[[gnu::noinline]] char* write_extra(Writer& out, char* at, const TypeInfo& type, const Route& extra,
                                    const void* value) {
    const Value::Members* members = extra_to_save(out, type, extra, value);
    return members != nullptr ? write_members(out, at, *members) : nullptr;
}

[[gnu::always_inline]] inline char* end_class(Writer& out, char* at, const TypeInfo& type,
                                              const void* value) {
    if (!type.extra) {
        return at;
    }
    return has_unknown_keys(type, value) ? write_extra(out, at, type, *type.extra, value)
                                         : out.varint(at, 0);
}

[[gnu::always_inline]] inline char* write_steps(Writer& out, char* at, const WritePlan& plan,
                                                std::span<const Step<WritePlan>> steps,
                                                const char* object) {
    for (const Step<WritePlan>& step : steps) {
        const char* field = object + step.offset;
        at = step.kind == StepKind::Run ? out.bytes(at, {field, step.size})
                                        : write_part(out, at, step.kind, *step.plan, field);
        if (at == nullptr) [[unlikely]] {
            return failed_in_field(out, plan.type, plan.positions[step.index]);
        }
    }
    return at;
}

} // namespace

char* write_class(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const TypeInfo& type = plan.type;
    if (const Result<void> ran = out.before_save(type, value); !ran) {
        return out.fail(ran.error());
    }
    if (const std::uint64_t id = out.link_id(type, value); id != 0) {
        out.add_link_id(at, plan, id);
    }
    const std::size_t count = out.has_transient() ? type.field_infos.size() : plan.parts.size();
    const std::size_t mask_at = out.offset_of(at);
    // A class with no fields is one zero, so that every value takes a byte.
    const std::size_t mask_size =
        count == 0 || out.has_masks() ? (std::max<std::size_t>(count, 1) + 7) / 8 : 0;
    at = out.enter() ? out.room(at, mask_size) : nullptr;
    if (at == nullptr) {
        return nullptr;
    }
    at = std::fill_n(at, mask_size, '\0');
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t position = out.has_transient() ? index : plan.positions[index];
        if (out.has_masks()) {
            if (is_filtered_out(out.options(), type, position)) {
                continue;
            }
            char& bits = *out.at_offset(mask_at + index / 8);
            bits = static_cast<char>(static_cast<unsigned char>(bits) | 1U << index % 8);
        }
        ProxyBuffer buffer;
        const WritePlan& field = out.has_transient()
                                     ? write_plan_for(*type.field_infos[position].type)
                                     : *plan.parts[index];
        at = field.write(out, at, field, field_value(type.field_infos[position], value, buffer));
        if (at == nullptr) {
            return failed_in_field(out, type, position);
        }
    }
    return out.leave(end_class(out, at, type, value));
}

char* write_plain_class(Writer& out, char* at, const WritePlan& plan, const void* value) {
    if (out.goes_by_field()) [[unlikely]] {
        return write_class(out, at, plan, value);
    }
    at = out.enter(plan.levels)
             ? write_steps(out, at, plan, plan.steps, static_cast<const char*>(value))
             : nullptr;
    return at != nullptr ? out.leave(end_class(out, at, plan.type, value)) : nullptr;
}

char* write_plain_objects(Writer& out, char* at, const WritePlan& plan,
                          std::span<const char> objects) {
    const std::size_t stride = plan.type.table.size;
    if (!out.enter(plan.levels)) [[unlikely]] {
        return nullptr;
    }
    const std::span steps = plan.steps;
    for (const char* object = objects.data(); object != objects.data() + objects.size();
         object += stride) {
        at = write_steps(out, at, plan, steps, object);
        if (at == nullptr) [[unlikely]] {
            return out.failed_in(static_cast<std::size_t>(object - objects.data()) / stride);
        }
    }
    return out.leave(at);
}

} // namespace reflgen::detail::binary
