#include "panel.h"

#include <cstdio>

int main() {
    const Panel panel;
    std::puts(panel.metaObject()->className());
    reflgen::for_each_field(panel.theme, [](auto field, int) { std::puts(field.name.data()); });
}
