find_package(benchmark REQUIRED)

# One program for each file: pegs_bench.cpp gives bench-pegs. They are built on request, by the `benchmarks` target.
set_property(DIRECTORY PROPERTY COMPILE_OPTIONS "")
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp ${PROJECT_SOURCE_DIR}/tests/core/games/*/bench/*_bench.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.*)_bench\\.cpp" "bench-\\1" program ${source})
  add_executable(${program} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${program} PRIVATE Plyground::core benchmark::benchmark_main)
  target_compile_options(${program} PRIVATE $<$<CONFIG:Dev>:-O3 -DNDEBUG>)
  plyground_own_target(${program})
  add_dependencies(benchmarks ${program})
endforeach()
