"""A Conan 2 recipe, which builds the checkout that it lies in."""

import re
from pathlib import Path
from typing import Any

from conan import ConanFile  # type: ignore[import]
from conan.tools.build import check_min_cppstd, cross_building  # type: ignore[import]
from conan.tools.cmake import CMake, CMakeDeps, CMakeToolchain, cmake_layout  # type: ignore[import]
from conan.tools.files import copy  # type: ignore[import]

SOURCES = (
    "CHANGELOG.md CMakeLists.txt LICENSE README.md cmake/* docs/* examples/entt_scene/* "
    "examples/quickstart/* reflgen/* runtime/* templates/*"
).split()


class Reflgen(ConanFile):  # type: ignore[misc]
    name = "reflgen"
    description = "Reflection and serialization for C++, from annotated headers"
    license = "MIT"
    package_type = "static-library"
    settings: Any = ("os", "arch", "compiler", "build_type")
    options: Any = {"generator": [True, False]}
    default_options = {"generator": True, "msgpack-cxx/*:use_boost": False}

    @property
    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parents[1]

    def set_version(self) -> None:
        header = (self._checkout / "runtime/include/reflgen/version.hpp").read_text()
        self.version = re.findall(r'REFLGEN_VERSION "(.+)"', header)[0]

    def export_sources(self) -> None:
        for pattern in SOURCES:
            copy(self, pattern, self._checkout, self.export_sources_folder, excludes="build/*")

    def config_options(self) -> None:
        # For another machine, the generator comes from `tool_requires`.
        if cross_building(self):
            self.options.generator = False

    def requirements(self) -> None:
        # Our CMake package looks for these again.
        for library in ("simdjson/[>=3 <5]", "yaml-cpp/[>=0.7 <1]", "tomlplusplus/[>=3.1 <4]"):
            self.requires(library, transitive_libs=True)
        inner = ["cli11/[>=2.1 <3]", "dragonbox/1.1.3", "fast_float/[>=3.9]"]
        inner += ["msgpack-cxx/[>=4]", "xxhash/[>=0.8 <1]"]
        if self.options.generator:
            inner += ["fmt/[>=9]", "kainjow-mustache/4.1"]
        for library in inner:
            self.requires(library, visible=False)

    def validate(self) -> None:
        if self.context == "host":
            check_min_cppstd(self, 20)

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        toolchain.cache_variables["REFLGEN_BUILD_GENERATOR"] = bool(self.options.generator)
        toolchain.cache_variables["REFLGEN_BUILD_SANDBOX"] = False
        toolchain.cache_variables["REFLGEN_BUILD_TESTS"] = False
        toolchain.generate()
        CMakeDeps(self).generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder) / "licenses")

    def package_info(self) -> None:
        # reflgen_add is in our own CMake package, so Conan must not write another.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["lib/cmake/ReflGen"]
        self.cpp_info.libs = ["reflgen_runtime"]
        if self.context == "build":
            name = "reflgen.exe" if self.settings.os == "Windows" else "reflgen"
            generator = (Path(self.package_folder) / "bin" / name).as_posix()
            self.conf_info.update(
                "tools.cmake.cmaketoolchain:extra_variables", {"REFLGEN_EXECUTABLE": generator}
            )
