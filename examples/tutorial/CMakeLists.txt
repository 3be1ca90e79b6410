# The game of docs/tutorial.md. Its console needs POSIX.
if(NOT UNIX)
  return()
endif()

add_executable(cotween-tutorial console.cpp main.cpp step1.cpp step2.cpp step3.cpp)
target_link_libraries(cotween-tutorial PRIVATE cotween::cotween)
cotween_strict_flags(cotween-tutorial)
cotween_unity_build(cotween-tutorial)
# They need no speed.
target_compile_options(cotween-tutorial PRIVATE -O0)

if(TARGET cotween::testing AND TARGET GTest::gmock_main)
  add_executable(cotween-tutorial-sweep sweep.cpp)
  target_link_libraries(cotween-tutorial-sweep PRIVATE cotween::testing GTest::gmock_main)
  cotween_own_flags(cotween-tutorial-sweep)
  target_compile_options(cotween-tutorial-sweep PRIVATE -O0)
endif()
