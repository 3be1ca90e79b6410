include(GoogleTest)
find_package(rapidcheck CONFIG QUIET)

# What a suite shares with test_support, whose precompiled header is valid only under the same flags.
function(cotween_suite_flags target)
  cotween_own_flags(${target})
  cotween_unity_build(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  if(cotween_gnu_flags)
    target_compile_options(${target} PRIVATE -Wno-error=invalid-pch $<$<NOT:$<BOOL:${COTWEEN_OPTIMIZE_TESTS}>>:-O0>)
  endif()
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/lib/src)
target_link_libraries(test_support PUBLIC cotween::cotween GTest::gmock_main)
target_compile_definitions(test_support PUBLIC COTWEEN_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
target_precompile_headers(test_support PRIVATE
  <gmock/gmock.h> <gtest/gtest.h> <array> <chrono> <cmath> <coroutine> <filesystem> <optional> <source_location> <span>)
cotween_suite_flags(test_support)

# Adds the program <name>_tests from this folder's .cpp files, or from SOURCES. CTest knows each of its tests as
# <name>.<Suite>.<Test>, with the label <name>. A suite may be one translation unit, so names must be unique within it.
function(cotween_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
  if(NOT suite_SOURCES)
    file(GLOB suite_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  add_executable(${name}_tests ${suite_SOURCES})
  target_link_libraries(${name}_tests PRIVATE test_support ${suite_LIBRARIES})
  target_precompile_headers(${name}_tests REUSE_FROM test_support)
  cotween_suite_flags(${name}_tests)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. NO_PRETTY_VALUES NO_PRETTY_TYPES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()
