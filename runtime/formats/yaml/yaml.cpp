#include "parts.hpp"

#include <reflgen/yaml.hpp>

extern "C" {
/// The linker is asked for this, and so keeps the registration.
int reflgen_format_yaml = 0;
}

namespace reflgen::yaml {
namespace {

constexpr Format definition{
    .name = "YAML", .extensions = ".yaml .yml", .parse = parse, .print = print, .edit = edit};
const formats::Registration registration(definition);

} // namespace

const Format& format() { return definition; }

} // namespace reflgen::yaml
