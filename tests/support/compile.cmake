# For the scripts that cotween_add_source_test runs.
cmake_minimum_required(VERSION 3.21)

# Sets `result` to the component that `code` includes but that was not built, or to nothing.
function(absent_component code result)
  set(${result} "" PARENT_SCOPE)
  if(ABSENT AND code MATCHES "cotween/(adapters/)?(${ABSENT})[./_]")
    set(${result} ${CMAKE_MATCH_2} PARENT_SCOPE)
  endif()
endfunction()

# Ends the script as a skipped test if `code_variable` holds code that needs a component that was not built.
macro(skip_without_component code_variable)
  absent_component("${${code_variable}}" absent)
  if(absent)
    message(STATUS "Skipped: cotween::${absent} was not built")
    return()
  endif()
endmacro()

# Checks the syntax and types of `file`, with any further flags. Sets `compiled` and `compiler_output`.
function(compile file)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${COMPILER} @${FLAGS} ${ARGN} ${file}
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  string(COMPARE EQUAL "${status}" 0 compiled)
  set(compiled ${compiled} PARENT_SCOPE)
  set(compiler_output "${output}" PARENT_SCOPE)
endfunction()

# Fails the test, saying that `what` does not compile, unless `code` does with any further flags.
function(expect_to_compile what code)
  file(WRITE ${SCRATCH} "${code}")
  compile(${SCRATCH} ${ARGN})
  if(NOT compiled)
    message(NOTICE "${compiler_output}")
    message(SEND_ERROR "${what} does not compile")
  endif()
endfunction()
