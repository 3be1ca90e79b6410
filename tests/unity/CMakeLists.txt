file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
cotween_add_suite(unity SOURCES ${sources})

# The sanitizer's check of dynamic types would reject every class of a program without RTTI.
if(cotween_gnu_flags AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
  add_executable(unity_no_rtti no_rtti.cpp)
  target_link_libraries(unity_no_rtti PRIVATE cotween::cotween)
  cotween_own_flags(unity_no_rtti)
  target_compile_options(unity_no_rtti PRIVATE -fno-rtti -O0)
  add_test(NAME unity.components_are_found_without_rtti COMMAND unity_no_rtti)
  set_tests_properties(unity.components_are_found_without_rtti PROPERTIES LABELS unity)
endif()
