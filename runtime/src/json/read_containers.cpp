// Sequences, optionals and adapters: the types that hand the work to their one element type.
#include "json/reader.hpp"
#include "json/readers.hpp"

namespace reflgen::detail::json {

Token read_sequence(Reader& in, Token at, const Plan& plan, void* value) {
    at = in.open(at, '[');
    if (at == nullptr) {
        return nullptr;
    }
    const auto& table = plan.type.details<SequenceTable>();
    const Plan& element = *plan.element;
    table.resize(value, 0);
    while (in.peek(at) != ']') {
        at = element.read(in, at, element, table.append(value));
        at = at != nullptr ? in.next(at, ']') : nullptr;
        if (at == nullptr) {
            return nullptr;
        }
    }
    return in.close(at);
}

Token read_optional(Reader& in, Token at, const Plan& plan, void* value) {
    const auto& table = plan.type.details<OptionalTable>();
    if (const Token after = skip_empty_pointer(in, at); after != at) {
        table.reset(value);
        return after;
    }
    void* held = table.get(value);
    return plan.element->read(in, at, *plan.element, held != nullptr ? held : table.emplace(value));
}

Token read_adapter(Reader& in, Token at, const Plan& plan, void* value) {
    struct State {
        Reader& in;
        const Plan& plan;
        Token at;
    } state{in, *plan.element, at};
    const SavedVisitor read_saved = [](void* untyped, void* saved) {
        auto& self = *static_cast<State*>(untyped);
        self.at = self.plan.read(self.in, self.at, self.plan, saved);
        return self.at != nullptr;
    };
    const Result<void> loaded =
        plan.type.details<AdapterTable>().load(value, in.options().context, read_saved, &state);
    return loaded ? state.at : in.fail(at, loaded.error().code(), loaded.error().message());
}

Token read_opaque(Reader& in, Token at, const Plan& plan, void* /*value*/) {
    return in.fail(at, ErrorCode::NotReflected,
                   std::string(plan.type.cpp_name()) + " is not reflected, so it cannot be read");
}

} // namespace reflgen::detail::json
