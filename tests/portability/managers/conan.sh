#!/usr/bin/env bash
# Conan builds the recipe, and the quick start uses it.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
install_manager conan
conan=$manager/bin/conan
export CONAN_HOME=$work/conan
# It writes presets into a working folder that has a CMakeLists.txt.
cd "$work"

succeeds "$conan" profile detect
profile=$CONAN_HOME/profiles/default
sed -i 's/^compiler.cppstd=.*/compiler.cppstd=20/; s/^build_type=.*/build_type=Debug/' "$profile"
cat >>"$profile" <<'END'
[conf]
tools.cmake.cmaketoolchain:generator=Ninja
[platform_requires]
cli11/2.1.2
dragonbox/1.1.3
fast_float/3.9.0
fmt/9.1.0
kainjow-mustache/4.1
msgpack-cxx/4.1.3
simdjson/3.0.1
tomlplusplus/3.3.0
xxhash/0.8.1
yaml-cpp/0.7.0
END

step "the runtime and the generator as one package"
succeeds "$conan" create "$checkout/packaging/conan" --no-remote
install_for_cmake() {
    succeeds "$conan" install "--requires=reflgen/[*]" --no-remote --output-folder "$work/for cmake" \
        --generator CMakeToolchain --generator CMakeDeps "$@"
    quick_start_works --toolchain "$work/for cmake/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Debug
}
install_for_cmake

step "the runtime alone, with the generator as a tool"
install_for_cmake "--tool-requires=reflgen/[*]" --options:host "reflgen/*:generator=False" --build missing
holds "$work/for cmake/conan_toolchain.cmake" REFLGEN_EXECUTABLE
