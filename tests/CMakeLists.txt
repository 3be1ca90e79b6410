if(NOT TARGET GTest::gmock_main)
  message(WARNING "cotween: GoogleTest and GoogleMock were not found, so no tests are built. `./run test` installs them.")
  return()
endif()
find_package(rapidcheck CONFIG QUIET)

add_library(test_support STATIC support/reference.cpp)
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/lib/src)
target_link_libraries(test_support PUBLIC cotween::cotween GTest::gmock_main)
set_source_files_properties(support/reference.cpp PROPERTIES
  COMPILE_DEFINITIONS COTWEEN_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
cotween_own_flags(test_support)

# Adds the program <name>_tests from this folder's .cpp files, or from SOURCES, and registers it with CTest.
# With CMAKE_UNITY_BUILD a suite is one translation unit, so helper names must be unique within it.
function(cotween_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
  if(NOT suite_SOURCES)
    file(GLOB suite_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  add_executable(${name}_tests ${suite_SOURCES})
  target_link_libraries(${name}_tests PRIVATE test_support ${suite_LIBRARIES})
  target_precompile_headers(${name}_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h>)
  cotween_own_flags(${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS suites)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
