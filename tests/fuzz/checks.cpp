#include "checks.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/json.hpp>
#include <reflgen/value.hpp>

#include <cstdlib>
#include <iostream>

namespace fuzz {

void fail(std::string_view rule, std::string_view details) {
    std::cerr << "This does not hold: " << rule << '\n' << details << '\n';
    std::abort();
}

void check_same(const std::string& expected, const std::string& found, std::string_view rule) {
    // The binary format does not keep the order of "$typeName" and "$context" in unknown data.
    const auto is_reordered = [&] {
        const auto one = reflgen::json::read<reflgen::Value>(expected);
        const auto other = reflgen::json::read<reflgen::Value>(found);
        return expected.size() == found.size() && one && other && *one == *other;
    };
    if (expected != found && !is_reordered()) {
        fail(rule, "expected: " + expected + "\nfound:    " + found);
    }
}

reflgen::Object create(const reflgen::Type& type) {
    return must(type.create(), "the type can be created");
}

std::string text_of(reflgen::Ref value) {
    return must(reflgen::json::write(value, {.sort_unordered = true, .replace_invalid_utf8 = true}),
                "what was read can be written as JSON");
}

void check_round_trips(reflgen::Ref value, const reflgen::Registry* registry) {
    const reflgen::ReadOptions options{.registry = registry};
    const std::string text = text_of(value);

    const std::string bytes = must(reflgen::binary::write(value), "what was read can be written");
    reflgen::Object from_bytes = create(value.type());
    must(reflgen::binary::read_into(bytes, from_bytes.ref(), options), "our bytes can be read");
    check_same(text, text_of(from_bytes.ref()), "a value survives the binary format");

    // Binary data may have text that is not UTF-8, whose replacements can make two keys one.
    if (!reflgen::json::write(value)) {
        return;
    }
    reflgen::Object from_text = create(value.type());
    must(reflgen::json::read_into(text, from_text.ref(), options), "our JSON can be read");
    check_same(text, text_of(from_text.ref()), "a value survives JSON");
}

} // namespace fuzz
