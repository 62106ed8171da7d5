# shellcheck shell=bash disable=SC2034
# Sourced by each part of ./dev windows. It brings the steps and checks of the CMake tests.
export CMAKE=cmake
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../../cmake/common.sh"
inputs=$checkout/tests/portability/windows/inputs
release=$checkout/build/release

# Microsoft's headers are not to be had here, so MinGW's stand in for them under Microsoft's ABI.
mingw_library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
mingw_folders=("$mingw_library" "$mingw_library/x86_64-w64-mingw32"
    "$(clang++-19 -print-resource-dir)/include" /usr/x86_64-w64-mingw32/include)
as_mingw=(-fgnuc-version=12.2 -D__MINGW32__ -D__MINGW64__ -D_UCRT)
microsoft_abi=(--target=x86_64-pc-windows-msvc -std=gnu++20 -fms-compatibility -nostdlibinc
    "${as_mingw[@]}" "${mingw_folders[@]/#/-isystem}")
