include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(nlohmann_json 3.11)

include(${CMAKE_CURRENT_LIST_DIR}/text_libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PlygroundTargets.cmake)
