# Each .cpp file here is a whole program that needs only the core.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE cotween::cotween)
  cotween_strict_flags(example_${name})
endforeach()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/demo/CMakeLists.txt)
  add_subdirectory(demo)
endif()
