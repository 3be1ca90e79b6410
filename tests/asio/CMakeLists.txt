if(TARGET cotween::asio)
  cotween_add_suite(asio LIBRARIES cotween::asio)
endif()
