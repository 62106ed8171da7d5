#include "base/messages.hpp"
#include "reflect/visit.hpp"
#include "json/strings.hpp"
#include "json/writer.hpp"
#include "json/writers.hpp"

namespace reflgen::detail::json {
namespace {

static_assert(Key::block <= Writer::slack);

[[gnu::always_inline]] inline char* write_field(Writer& out, char* at, const Plan& owner,
                                                const FieldPlan& field, const void* member) {
    at = out.room(at, field.key.size());
    at = at != nullptr ? field.write(out, field.key.copy_to(at), *field.plan, member) : nullptr;
    if (at == nullptr) [[unlikely]] {
        return out.failed_in(owner.type.field_views[field.position].name());
    }
    *at = ',';
    return at + 1;
}

char* write_extra(Writer& out, char* at, const TypeInfo& type, const Extra& extra) {
    for (const Value::Member& member : extra.members()) {
        const std::string_view key = member.key;
        if (type.members.find(key) != nullptr || key == version_key || is_wrapper_key(key)) {
            out.fail(ErrorCode::RepeatedKey, "the Extra of " + std::string(type.name()) +
                                                 " holds " + in_quotes(key) +
                                                 ", which is not free to use");
            return out.failed_in(key);
        }
    }
    return write_members(out, at, extra.members());
}

} // namespace

char* write_class(Writer& out, char* at, const Plan& plan, const void* value) {
    const TypeInfo& type = plan.type;
    const FieldFilter& filter = out.options().filter;
    if (const Result<void> ran = run_hooks(type.before_save, value, out.options().context); !ran) {
        return out.fail(ran.error());
    }
    at = out.open(at, '{');
    if (at != nullptr && type.version != 0) {
        at = out.raw(at, quote(version_key) + ':' + std::to_string(type.version) + ',');
    }
    for (const FieldPlan& field : plan.fields) {
        if (at != nullptr && (!filter || filter(type.field_views[field.position]))) {
            ProxyBuffer buffer;
            const void* member = field_value(type.field_infos[field.position], value, buffer);
            at = write_field(out, at, plan, field, member);
        }
    }
    if (at != nullptr && type.extra) {
        at = write_extra(out, at, type, *static_cast<const Extra*>(type.extra->follow(value)));
    }
    return at != nullptr ? out.close(at, '}') : nullptr;
}

char* write_plain_class(Writer& out, char* at, const Plan& plan, const void* value) {
    if (out.options().filter) [[unlikely]] {
        return write_class(out, at, plan, value);
    }
    at = out.open(at, '{');
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    for (const FieldPlan& field : plan.fields) {
        at = write_field(out, at, plan, field, static_cast<const char*>(value) + field.offset);
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
    }
    return out.close(at, '}');
}

} // namespace reflgen::detail::json
