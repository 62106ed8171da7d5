find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(ENet REQUIRED IMPORTED_TARGET libenet)

sandbox_add_layer(sandbox_net REFLECTED BELOW sandbox_flow USES PkgConfig::ENet Threads::Threads)
