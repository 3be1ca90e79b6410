# Adds a test that CTest lists as skipped.
function(cotween_skip_test name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
endfunction()

# The flags of a user's program that links every target, in a file for the compiler to read.
add_library(every_target INTERFACE)
target_link_libraries(every_target INTERFACE cotween::cotween)
set(absent_components)
foreach(component IN LISTS cotween_components)
  if(cotween_has_${component})
    target_link_libraries(every_target INTERFACE cotween::${component})
  else()
    list(APPEND absent_components ${component})
  endif()
endforeach()
list(JOIN absent_components "|" absent_components)

set(user_flags ${CMAKE_CURRENT_BINARY_DIR}/user_flags-$<CONFIG>.txt)
set(includes "$<REMOVE_DUPLICATES:$<TARGET_PROPERTY:every_target,INTERFACE_INCLUDE_DIRECTORIES>>")
set(definitions "$<TARGET_PROPERTY:every_target,INTERFACE_COMPILE_DEFINITIONS>")
file(GENERATE OUTPUT ${user_flags} CONTENT "-std=c++20 -fsyntax-only -Werror=unused-result -fno-diagnostics-color
\"-I$<JOIN:${includes},\"\n\"-I>\"
$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},\n-D>>
")

# Adds a test, labelled `source`, that runs the CMake script `script` of this folder with the given NAME=value pairs.
# The script can include support/compile.cmake.
function(cotween_add_source_test name script)
  if(NOT cotween_gnu_flags)
    cotween_skip_test(${name} "this check needs g++ or clang")
    return()
  endif()
  list(TRANSFORM ARGN PREPEND -D OUTPUT_VARIABLE arguments)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} ${arguments}
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${user_flags} "-DABSENT=${absent_components}"
    -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES LABELS source SKIP_REGULAR_EXPRESSION "-- Skipped: " COST 5)
endfunction()
