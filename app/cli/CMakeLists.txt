find_package(CLI11 REQUIRED)

plyground_sources(sources)
add_executable(plyground-cli ${sources})
target_link_libraries(plyground-cli PRIVATE Plyground::core CLI11::CLI11)
target_compile_definitions(plyground-cli PRIVATE PLYGROUND_VERSION="${PROJECT_VERSION}")
plyground_own_target(plyground-cli)
