#include "generator/sample_project.hpp"

#include "harness/files.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

constexpr std::string_view common_header = R"(#pragma once
#include <reflgen/annotations.hpp>

namespace game {
STRUCT(Vector3) { float x = 0, y = 0, z = 0; };
STRUCT(Component) { bool enabled = true; };
}
)";

constexpr std::string_view header_format = R"(#pragma once
#include "common.h"
#include <reflgen/annotations.hpp>
#include <string>
#include <vector>

namespace game {{

enum class Mode{index} {{ Idle, Walking, Running }};

STRUCT(Waypoint{index}) {{
    Vector3 position;
    float wait_seconds = 0;
}};

/// Walks between waypoints.
CLASS(Patrol{index}, Fields) : public Component {{
    REFLECTION_BODY(Patrol{index});

public:
    bool is_done() const {{ return m_next >= static_cast<int>(m_route.size()); }}

private:
    std::string m_name;
    Mode{index} m_mode = Mode{index}::Idle;
    /// In metres per second.
    META(Min:0, Max:10) float m_speed = 1;
    std::vector<Waypoint{index}> m_route;
    int m_next = 0;
    int m_revision_{revision} = 0;
}};

}}
)";

// The library is never linked, so the runtime's headers are all that it needs.
constexpr std::string_view cmake_lists = R"(cmake_minimum_required(VERSION 3.25)
project(sample CXX)

include("${REFLGEN_SOURCES}/cmake/ReflGen.cmake")
add_library(ReflGen::runtime INTERFACE IMPORTED)
target_include_directories(ReflGen::runtime INTERFACE "${REFLGEN_SOURCES}/runtime/include")
target_compile_features(ReflGen::runtime INTERFACE cxx_std_20)

add_library(sample STATIC common.h patrol_0.h patrol_1.h patrol_2.h)
reflgen_add(sample)
)";

} // namespace

std::string header_stem(int index) { return "patrol_" + std::to_string(index); }

void write_header(const std::filesystem::path& folder, int index, int revision) {
    write_file(
        folder / (header_stem(index) + ".h"),
        fmt::format(header_format, fmt::arg("index", index), fmt::arg("revision", revision)));
}

void write_sample_project(const std::filesystem::path& folder, int count) {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    std::string includes;
    for (int index = 0; index < count; ++index) {
        write_header(folder, index, 0);
        includes += fmt::format("#include \"{}.h\"\n", header_stem(index));
    }
    write_file(folder / "all.cpp", includes);
    write_file(folder / "common.h", common_header);
    write_file(folder / "CMakeLists.txt", cmake_lists);
}

} // namespace bench
