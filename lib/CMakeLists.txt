cotween_add_library(cotween core math smooth task tween timeline skeleton unity)
if(COTWEEN_USE_HIGHWAY AND TARGET hwy::hwy)
  # The installed package decides whether to link Highway; see cmake/install.cmake.
  target_link_libraries(cotween PRIVATE $<BUILD_INTERFACE:hwy::hwy>)
  target_compile_definitions(cotween PRIVATE COTWEEN_HAS_HIGHWAY)
endif()

if(cotween_has_asio)
  cotween_add_library(asio adapters/asio)
  target_link_libraries(cotween_asio PUBLIC Boost::headers Threads::Threads)
  if(WIN32)
    target_link_libraries(cotween_asio PUBLIC ws2_32 mswsock)
  endif()
endif()

if(TARGET spdlog::spdlog)
  cotween_add_library(spdlog adapters/spdlog)
  target_link_libraries(cotween_spdlog PUBLIC spdlog::spdlog)
endif()

if(cotween_has_gltf)
  cotween_add_library(gltf adapters/gltf)
  # The JSON library is only headers, so users of the installed package do not need it.
  target_link_libraries(cotween_gltf PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  if(COTWEEN_USE_MESHOPTIMIZER AND TARGET meshoptimizer::meshoptimizer)
    target_link_libraries(cotween_gltf PRIVATE meshoptimizer::meshoptimizer)
    target_compile_definitions(cotween_gltf PRIVATE COTWEEN_HAS_MESHOPTIMIZER)
  endif()
endif()

if(cotween_has_unity_assets)
  cotween_add_library(unity_assets adapters/unity_assets)
  target_link_libraries(cotween_unity_assets PRIVATE cotween::detail_yaml)
endif()

if(TARGET glm::glm)
  cotween_add_library(glm)
  target_link_libraries(cotween_glm INTERFACE glm::glm)
endif()

# Its compiled part names nothing of ImGui, so it is there even for a game that has the only copy.
cotween_add_library(imgui adapters/imgui)
target_link_libraries(cotween_imgui INTERFACE cotween::detail_imgui)

if(TARGET GTest::gmock)
  cotween_add_library(testing testing)
  # Only its headers use GoogleTest, so a shared build holds no second copy of it.
  target_link_libraries(cotween_testing INTERFACE GTest::gmock)
endif()
