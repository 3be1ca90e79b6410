# For CMAKE_PROJECT_INCLUDE, in a build that cannot link the host's C++ libraries. It defines their targets from source:
# GoogleTest, and each library in BORROW whose headers are enough. cotween uses a target that exists already.
# Headers come from NEWER_PREFIX if it has them, or else from /usr.

# A folder of links, so that the host's C headers stay out of the search path.
set(borrowed ${CMAKE_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})

function(borrow name target)
  if(NOT name IN_LIST BORROW)
    return()
  endif()
  foreach(folder ${name} ${ARGN})
    set(source /usr/include/${folder})
    if(EXISTS "${NEWER_PREFIX}/include/${folder}")
      set(source ${NEWER_PREFIX}/include/${folder})
    endif()
    file(CREATE_LINK ${source} ${borrowed}/${folder} SYMBOLIC)
  endforeach()
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${borrowed})
endfunction()

borrow(boost Boost::headers)
borrow(glm glm::glm)
borrow(hwy hwy::hwy)  # On aarch64, where nothing is detected at run time.
borrow(nlohmann nlohmann_json::nlohmann_json)
borrow(spdlog spdlog::spdlog fmt)
if(TARGET spdlog::spdlog)
  target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
endif()

set(googletest /usr/src/googletest)
add_library(borrowed_gmock STATIC EXCLUDE_FROM_ALL
  ${googletest}/googletest/src/gtest-all.cc ${googletest}/googlemock/src/gmock-all.cc)
target_include_directories(borrowed_gmock SYSTEM
  PUBLIC ${googletest}/googletest/include ${googletest}/googlemock/include
  PRIVATE ${googletest}/googletest ${googletest}/googlemock)
target_compile_features(borrowed_gmock PUBLIC cxx_std_20)
target_compile_options(borrowed_gmock PRIVATE -O0 -w)
add_library(borrowed_gmock_main STATIC EXCLUDE_FROM_ALL ${googletest}/googlemock/src/gmock_main.cc)
target_link_libraries(borrowed_gmock_main PUBLIC borrowed_gmock)
add_library(GTest::gmock ALIAS borrowed_gmock)
add_library(GTest::gmock_main ALIAS borrowed_gmock_main)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  # The suites compile with exceptions. One that is thrown ends its test as skipped.
  target_sources(borrowed_gmock_main PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/wasi/throw_skips.cpp)
  target_compile_options(borrowed_gmock_main INTERFACE -fexceptions)
  target_compile_definitions(borrowed_gmock PUBLIC GTEST_HAS_PTHREAD=0 GTEST_HAS_STREAM_REDIRECTION=0
    EXPECT_DEATH=EXPECT_DEATH_IF_SUPPORTED _WASI_EMULATED_SIGNAL)
  target_link_libraries(borrowed_gmock PUBLIC wasi-emulated-signal)
endif()
