if(TARGET demo_logic)
  cotween_add_suite(demo LIBRARIES demo_logic)
endif()
