# The quick start with Meson. docs/other-builds.md explains it.
project('quickstart', 'cpp', default_options: ['cpp_std=c++20'], meson_version: '>= 0.63')

runtime = dependency('reflgen')
reflgen = find_program(dependency('reflgen', native: true).get_variable('reflgen'))

generated = []
foreach header : files('player.h')
  generated += custom_target(
    input: header,
    output: ['@BASENAME@.gen.cpp', '@BASENAME@.gen.hpp'],
    depfile: '@BASENAME@.scan.d',
    command: [reflgen, 'generate', '@INPUT@', '--root', '@CURRENT_SOURCE_DIR@', '-o', '@OUTDIR@',
              '--depfile', '@DEPFILE@', '-p', '@BUILD_ROOT@'],
  )
endforeach

executable('quickstart', 'main.cpp', generated, dependencies: runtime)
