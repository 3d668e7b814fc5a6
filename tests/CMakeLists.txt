find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests spend their time inside core, so optimising their own code would only slow the build.
add_compile_options($<$<CONFIG:Release,Dev>:-O0> -UNDEBUG)

plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(plyground_test_support STATIC ${sources})
target_link_libraries(plyground_test_support PUBLIC Plyground::core GTest::gmock GTest::gtest_main rapidcheck)
set_source_files_properties(support/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS "PLYGROUND_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PLYGROUND_BINARY_DIR=\"${PROJECT_BINARY_DIR}\""
  SKIP_UNITY_BUILD_INCLUSION ON)
plyground_own_target(plyground_test_support)

# Makes one program, and one CTest test, of the sources in a folder: core/games/pegs gives test-pegs.
function(plyground_test_folder folder label)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  cmake_path(GET folder FILENAME name)
  add_executable(test-${name} ${sources})
  target_link_libraries(test-${name} PRIVATE ${ARGN} plyground_test_support)
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  plyground_own_target(test-${name})
  add_dependencies(${label}-tests test-${name})
  add_test(NAME ${name} COMMAND test-${name} --gtest_brief=1)
  # No test may touch the user's own settings, autosave or cache.
  set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 900 ENVIRONMENT
    "XDG_CONFIG_HOME=${home}/config;XDG_STATE_HOME=${home}/state;XDG_DATA_HOME=${home}/data;XDG_CACHE_HOME=${home}/cache")
endfunction()

function(plyground_test_subfolders parent label)
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*)
  foreach(folder IN LISTS folders)
    plyground_test_folder(${folder} ${label} ${ARGN})
  endforeach()
endfunction()

add_custom_target(core-tests)
plyground_test_subfolders(core core)
plyground_test_subfolders(core/games core)
plyground_test_folder(fuzz core)

add_custom_target(app-tests)
if(PLYGROUND_CLI)
  plyground_test_folder(app/cli app)
  if(TARGET test-cli)
    add_dependencies(test-cli plyground-cli)
  endif()
endif()
if(PLYGROUND_GUI)
  add_subdirectory(app/gui)
endif()

if(PLYGROUND_CLI)
  add_subdirectory(project)
endif()

add_subdirectory(bench)
