# Checks of the project as a whole: its layers, its docs, its package and its promises.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# plyground_project_test(NAME FILE [CLASS])
function(plyground_project_test name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS project TIMEOUT 1800 ENVIRONMENT
    "PLYGROUND_BUILD=${PROJECT_BINARY_DIR};XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/cache")
endfunction()

plyground_project_test(fetched package_test.py Fetched)
plyground_project_test(installed package_test.py Installed)
plyground_project_test(layers layers_test.py)
plyground_project_test(modules modules_test.py)
plyground_project_test(docs docs_test.py)
plyground_project_test(released ../released/released_test.py)
# These build whole projects, with this build's compiler.
set_property(TEST fetched installed APPEND PROPERTY ENVIRONMENT
  "CXX=${CMAKE_CXX_COMPILER} ${CMAKE_CXX_COMPILER_ARG1}" "LDFLAGS=${CMAKE_EXE_LINKER_FLAGS}")
