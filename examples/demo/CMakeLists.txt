find_package(CLI11 CONFIG QUIET)
if(NOT TARGET CLI11::CLI11)
  message(STATUS "cotween: the demo is not built, because CLI11 was not found. `./run demo` installs it.")
  return()
endif()

# Everything but the terminal, so that tests can play and draw scenes.
file(GLOB sources CONFIGURE_DEPENDS app/*.cpp draw/*.cpp scenes/*.cpp)
add_library(demo_logic STATIC ${sources})
target_include_directories(demo_logic PUBLIC .)
target_link_libraries(demo_logic PUBLIC cotween::cotween PRIVATE CLI11::CLI11)
cotween_strict_flags(demo_logic)

file(GLOB sources CONFIGURE_DEPENDS main.cpp terminal/*.cpp)
add_executable(cotween-demo ${sources})
target_link_libraries(cotween-demo PRIVATE demo_logic)
cotween_strict_flags(cotween-demo)
