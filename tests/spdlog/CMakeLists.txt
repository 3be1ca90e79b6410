if(TARGET cotween::spdlog)
  cotween_add_suite(spdlog LIBRARIES cotween::spdlog)
endif()
