name: Tests
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # LeakSanitizer traces its own process, and ThreadSanitizer turns address randomization off.
      options: --cap-add SYS_PTRACE --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, cc: cl, cxx: cl, triplet: x64-windows-static-md }
          - { os: windows-latest, cc: clang-cl, cxx: clang-cl, triplet: x64-windows-static-md }
          - { os: macos-26, cc: clang, cxx: clang++, triplet: arm64-osx }
    runs-on: ${{ matrix.os }}
    env:
      CC: ${{ matrix.cc }}
      CXX: ${{ matrix.cxx }}
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Windows'
        name: Enter Visual Studio's environment
        run: |
          $folder = vswhere -latest -property installationPath
          & "$folder/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -SkipAutomaticLocation
          foreach ($name in 'PATH', 'INCLUDE', 'LIB') {
            "$name=$([Environment]::GetEnvironmentVariable($name))" >> $env:GITHUB_ENV
          }
      - if: runner.os == 'macOS'
        run: brew install llvm
      - name: Install the libraries
        run: >
          & "$env:VCPKG_INSTALLATION_ROOT/vcpkg" install --triplet ${{ matrix.triplet }}
          --overlay-ports=packaging/vcpkg
          catch2 cli11 dragonbox fast-float fmt glm kainjow-mustache msgpack simdjson tomlplusplus xxhash yaml-cpp
      - name: Configure
        run: >
          cmake --preset native -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}
          --toolchain "$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset native
      - run: ctest --preset native
