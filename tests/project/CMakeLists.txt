# Checks of the project as a whole: its layers, its docs, its installed package and its promises.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

function(plyground_project_test name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${ARGN}/${name}_test.py)
  set_tests_properties(${name} PROPERTIES LABELS project TIMEOUT 900 ENVIRONMENT
    "PLYGROUND_BUILD=${PROJECT_BINARY_DIR};XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/cache;CXX=${CMAKE_CXX_COMPILER}")
endfunction()

plyground_project_test(layers)
plyground_project_test(docs)
plyground_project_test(package)
plyground_project_test(released ../released)
