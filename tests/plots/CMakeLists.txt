# The program behind `./run plots`. One of its pictures is of the demo.
if(NOT TARGET demo_logic)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cotween-plots ${sources})
target_include_directories(cotween-plots PRIVATE ../testing)
target_link_libraries(cotween-plots PRIVATE interruption_matrix demo_logic)
cotween_suite_flags(cotween-plots)
