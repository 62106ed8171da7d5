// Prints each registered type with its fields.
#include <cstdio>
#include <reflgen/registry.hpp>

int main() {
    for (const reflgen::Type* type : reflgen::Registry::global().types()) {
        if (reflgen::find_type(type->name()) != type) {
            return 1;
        }
        std::printf("%.*s:", static_cast<int>(type->name().size()), type->name().data());
        for (const reflgen::Field& field : type->fields()) {
            std::printf(" %.*s", static_cast<int>(field.name().size()), field.name().data());
        }
        std::printf("\n");
    }
    return reflgen::Registry::global().conflicts().empty() ? 0 : 2;
}
