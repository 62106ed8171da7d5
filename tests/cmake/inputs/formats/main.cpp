#include "settings.hpp"

#include <fstream>
#include <iostream>
#include <reflgen/file.hpp>

int main() {
    const Settings settings = *reflgen::load<Settings>("settings.yml");
    reflgen::save("settings.toml", settings).value();
    std::cout << std::ifstream("settings.toml").rdbuf()
              << reflgen::save("settings.msgpack", settings).error().message() << '\n';
}
