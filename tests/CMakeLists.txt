find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests spend their time inside core, so optimising their own code would only slow the build.
add_compile_options(-O0 -UNDEBUG)

plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(plyground_test_support STATIC ${sources})
target_link_libraries(plyground_test_support PUBLIC Plyground::core GTest::gmock rapidcheck)
target_compile_definitions(plyground_test_support PRIVATE
  PLYGROUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PLYGROUND_BINARY_DIR="${PROJECT_BINARY_DIR}")
plyground_own_target(plyground_test_support)

# The sources, less those in games/NAME of a game whose own folder is gone.
function(plyground_without_deleted_games variable)
  foreach(source IN LISTS ARGN)
    string(REGEX MATCH "/tests/(core|app)/games/([^/]+)/" _ ${source})
    if(EXISTS ${PROJECT_SOURCE_DIR}/core/games/${CMAKE_MATCH_2})
      list(APPEND kept ${source})
    endif()
  endforeach()
  set(${variable} ${kept} PARENT_SCOPE)
endfunction()

# Makes the program test-NAME, and a CTest test of each test in it.
function(plyground_test_program name)
  plyground_without_deleted_games(sources ${ARGN})
  add_executable(test-${name} ${sources})
  target_link_libraries(test-${name} PRIVATE plyground_test_support)
  # The linker keeps the first copy of a template that it meets, and core's copies are the optimised ones.
  target_link_options(test-${name} PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:plyground_core>,--no-whole-archive")
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  plyground_own_target(test-${name} UNITS tests)
  gtest_discover_tests(test-${name} NO_PRETTY_VALUES DISCOVERY_TIMEOUT 120 PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

# Each game tells the contract tests its facts, so they share a program.
plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/core/games ${CMAKE_CURRENT_SOURCE_DIR}/core/contract)
list(FILTER sources EXCLUDE REGEX "_bench\\.cpp$")
plyground_test_program(games ${sources})

plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/core)
list(FILTER sources EXCLUDE REGEX "/tests/core/(games|contract)/")
plyground_test_program(core ${sources} fuzz/targets.cpp fuzz/kept_inputs_test.cpp)

if(PLYGROUND_CLI)
  plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/app)
  list(FILTER sources INCLUDE REGEX "/tests/app/(games/[^/]+/)?cli/")
  plyground_test_program(cli ${sources})
  add_dependencies(test-cli plyground-cli)
  add_subdirectory(project)
endif()

if(PLYGROUND_GUI)
  plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/app)
  list(FILTER sources INCLUDE REGEX "/tests/app/(games/[^/]+/)?gui/")
  plyground_test_program(gui ${sources})
  # ImPlot and the window take ImGui from whichever build of it comes after them.
  target_link_libraries(test-gui PRIVATE plyground_workbench implot imgui_test_engine)
  add_dependencies(test-gui plyground)
endif()

add_subdirectory(bench)
