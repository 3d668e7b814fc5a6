find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

# Everything that needs no display. UI tests drive it on ImGui's null back end.
plyground_sources(sources)
list(FILTER sources EXCLUDE REGEX "/app/gui/(platform/|main\\.cpp)")
add_library(plyground_gui STATIC ${sources})
target_link_libraries(plyground_gui PUBLIC Plyground::core spdlog::spdlog implot imgui_headers)
target_compile_options(plyground_gui PRIVATE $<$<CONFIG:Dev>:-O0> $<$<CONFIG:Release>:-O2>)
foreach(font IN ITEMS text strong mono symbols icons)
  plyground_embed(plyground_gui font_${font} ${PLYGROUND_FONT_${font}})
endforeach()
set_source_files_properties(dialogs/help_dialogs.cpp PROPERTIES
  COMPILE_DEFINITIONS PLYGROUND_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)
plyground_embed(plyground_gui default_layout ${PROJECT_SOURCE_DIR}/imgui.ini)
plyground_own_target(plyground_gui)

plyground_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/platform)
add_executable(plyground main.cpp ${sources})
target_link_libraries(plyground PRIVATE plyground_gui imgui_sdl2_opengl3 glad stb CLI11::CLI11)
target_compile_options(plyground PRIVATE $<$<CONFIG:Dev>:-O0> $<$<CONFIG:Release>:-O1>)
target_compile_definitions(plyground PRIVATE PLYGROUND_VERSION="${PROJECT_VERSION}")
plyground_own_target(plyground)
