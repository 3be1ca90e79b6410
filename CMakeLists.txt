cmake_minimum_required(VERSION 3.21)
project(cotween VERSION 1.0.0 DESCRIPTION "Coroutine tweens and stateless smoothing for frame loops" LANGUAGES CXX)

option(COTWEEN_BUILD_TESTS "Build cotween's tests" ${PROJECT_IS_TOP_LEVEL})
option(COTWEEN_BUILD_EXAMPLES "Build cotween's examples and the demo" ${PROJECT_IS_TOP_LEVEL})
option(COTWEEN_USE_HIGHWAY "Step tweens, spans and poses with Highway's vectors, when Highway is found" ON)
option(COTWEEN_WERROR "Treat warnings in cotween's own code as errors" OFF)

include(cmake/targets.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(lib)
if(COTWEEN_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(COTWEEN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
