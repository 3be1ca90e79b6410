# Each .cpp file here makes one mistake. It must fail to compile, and the output must hold the text of each of its
# `// expect: <text>` lines. A line `// only: g++ 12` skips it on other compilers.
file(GLOB cases CONFIGURE_DEPENDS *.cpp)
string(REGEX MATCH "^[0-9]+" major ${CMAKE_CXX_COMPILER_VERSION})
string(REPLACE GNU g++ compiler ${CMAKE_CXX_COMPILER_ID})
string(TOLOWER "${compiler} ${major}" compiler)
foreach(case IN LISTS cases)
  cmake_path(GET case STEM name)
  cotween_add_source_test(compile_errors.${name} expect_error.cmake CASE=${case} "COMPILER_NAME=${compiler}")
endforeach()

# The check itself must refuse a case that compiles, and one that fails for another reason.
function(expect_refusal name code reason)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${code} // expect: the fix\n// expect: the fix\n")
  cotween_add_source_test(compile_errors.${name} expect_error.cmake CASE=${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
    "COMPILER_NAME=${compiler}")
  set_tests_properties(compile_errors.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${reason}")
endfunction()
expect_refusal(a_case_that_compiles_is_refused "int fine;" "It compiles")
expect_refusal(a_case_with_another_error_is_refused "int broken = unknown;" "The errors lack")
