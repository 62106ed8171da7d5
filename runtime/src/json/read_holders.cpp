// Optionals, variants and adapters.
#include "document/causes.hpp"
#include "document/names.hpp"
#include "reflect/visit.hpp"
#include "json/readers.hpp"
#include "json/wrapper.hpp"

namespace reflgen::detail::json {

Token read_optional(Reader& in, Token at, const Plan& plan, void* value) {
    if (const Token after = skip_empty_pointer(in, at); after != at) {
        plan.type.details<OptionalTable>().reset(value);
        return after;
    }
    return plan.element->read(in, at, *plan.element, optional_to_fill(plan.type, value));
}

Token read_variant(Reader& in, Token at, const Plan& plan, void* value) {
    if (in.peek(at) != '{') {
        return in.fail_expecting(at, R"(an object with a "$typeName")");
    }
    const Token name_at = find_member(in, at, type_key);
    if (name_at == nullptr) {
        read_any(in, at, nullptr);
        return in.fail(at, ErrorCode::MissingKey,
                       R"("$typeName" is missing)" + expected_alternatives(plan.type));
    }
    const std::string_view name = read_type_name(in, name_at).value_or("");
    const Result<std::size_t> index = find_alternative(plan.type, name);
    return index ? read_wrapper(in, at, plan.parts[*index],
                                alternative_to_fill(plan.type, value, *index))
                 : in.fail(name_at, index.error());
}

Token read_adapter(Reader& in, Token at, const Plan& plan, void* value) {
    Token after = nullptr;
    const Result<void> loaded =
        load_saved(plan.type, value, in.options().context, [&](void* saved) {
            after = plan.element->read(in, at, *plan.element, saved);
            return after != nullptr;
        });
    return loaded ? after : in.fail(at, loaded.error());
}

Token read_opaque(Reader& in, Token at, const Plan& plan, void* /*value*/) {
    return in.fail(at, ErrorCode::NotReflected, is_opaque(plan.type, "read"));
}

} // namespace reflgen::detail::json
