# No other folder finds the package.
find_package(ReflGen REQUIRED)
reflgen_add(game)
