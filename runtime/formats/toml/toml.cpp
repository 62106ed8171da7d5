#include "parts.hpp"

#include <reflgen/toml.hpp>

extern "C" {
/// The linker is asked for this, and so keeps the registration.
int reflgen_format_toml = 0;
}

namespace reflgen::toml {
namespace {

constexpr Format definition{.name = "TOML",
                            .extensions = ".toml",
                            .parse = parse,
                            .print = print,
                            .has_null = false,
                            .edit = edit};
const formats::Registration registration(definition);

} // namespace

const Format& format() { return definition; }

} // namespace reflgen::toml
