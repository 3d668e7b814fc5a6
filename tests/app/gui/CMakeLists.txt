# UI tests, on the null back end. Every folder here goes into the one program.
plyground_sources(sources)
add_executable(test-gui ${sources})
# ImPlot and the window take ImGui from whichever build of it comes after them.
target_link_libraries(test-gui PRIVATE plyground_gui implot imgui_test_engine plyground_test_support)
set_target_properties(test-gui PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
plyground_own_target(test-gui)
add_dependencies(app-tests test-gui plyground)

add_test(NAME gui COMMAND test-gui --gtest_brief=1)
set(home ${PROJECT_BINARY_DIR}/tests/home/gui)
set_tests_properties(gui PROPERTIES LABELS app TIMEOUT 900 ENVIRONMENT
  "XDG_CONFIG_HOME=${home}/config;XDG_STATE_HOME=${home}/state;XDG_DATA_HOME=${home}/data;XDG_CACHE_HOME=${home}/cache")
