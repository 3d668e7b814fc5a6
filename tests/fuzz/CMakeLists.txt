# The libFuzzer program, which the `fuzz` preset builds. The ordinary tests replay its kept inputs.
add_executable(plyground-fuzz targets.cpp libfuzzer/entry.cpp)
target_link_libraries(plyground-fuzz PRIVATE Plyground::core)
target_link_options(plyground-fuzz PRIVATE -fsanitize=fuzzer)
plyground_own_target(plyground-fuzz)
