# A project of its own, built against the installed library:
#   cmake -S examples/cpp -B build/example -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build/example
cmake_minimum_required(VERSION 3.25)
project(PlygroundExample LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Plyground REQUIRED)

add_executable(plyground-example main.cpp)
target_link_libraries(plyground-example PRIVATE Plyground::core)
