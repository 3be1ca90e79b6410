# A program written against release 1.0, which every later release must keep working. It is only ever added to.
cotween_add_suite(first_release)
foreach(component asio glm gltf spdlog testing)
  if(TARGET cotween::${component})
    string(TOUPPER ${component} name)
    target_link_libraries(first_release_tests PRIVATE cotween::${component})
    target_compile_definitions(first_release_tests PRIVATE HAS_${name})
  endif()
endforeach()
