#include "checked.h"
#include <reflgen/reflgen.hpp>

int main() { return reflgen::type_of<Checked>().create()->ref().at("numbers")->resize(3) ? 0 : 1; }
