# Every outside library is optional. cotween_has_<component> says whether that component's library was found.
include(${CMAKE_CURRENT_LIST_DIR}/components.cmake)

option(COTWEEN_USE_MESHOPTIMIZER "Let cotween::gltf read compressed files, when meshoptimizer is found" ON)

get_property(cache_before DIRECTORY PROPERTY CACHE_VARIABLES)

if(COTWEEN_USE_HIGHWAY AND NOT TARGET hwy::hwy)
  find_package(hwy 1.0 CONFIG QUIET)
endif()
find_package(Threads QUIET)
foreach(component IN LISTS cotween_components)
  cotween_find_library_for(${component} cotween_has_${component})
  if(PROJECT_IS_TOP_LEVEL AND component STREQUAL "imgui" AND NOT cotween_has_imgui)
    message(STATUS "cotween: Dear ImGui was not found, so the tests and the example of cotween::imgui are left out")
  elseif(PROJECT_IS_TOP_LEVEL AND NOT cotween_has_${component})
    cotween_name_library_for(${component} package)
    message(STATUS "cotween: ${package} was not found, so cotween::${component} is left out")
  endif()
endforeach()
cotween_choose_imgui()

if(cotween_has_gltf AND COTWEEN_USE_MESHOPTIMIZER AND NOT TARGET meshoptimizer::meshoptimizer)
  find_package(meshoptimizer CONFIG QUIET)
elseif(NOT cotween_has_gltf)
  # A build that has tinygltf expects cotween::gltf, as cotween 1.0 gave it. CMake would say only that it is missing.
  if(NOT TARGET TinyGLTF::TinyGLTF)
    find_package(TinyGLTF CONFIG QUIET)
  endif()
  if(TARGET TinyGLTF::TinyGLTF)
    message(WARNING "cotween: cotween::gltf is left out. It needs nlohmann_json 3.9 or later, and does not use tinygltf. "
      "Install that (nlohmann-json3-dev on Debian), or add it to CMAKE_PREFIX_PATH.")
  endif()
endif()

# Entries such as GTest_DIR would clutter a parent's cache, and steer its own searches.
if(NOT PROJECT_IS_TOP_LEVEL)
  get_property(cache_added DIRECTORY PROPERTY CACHE_VARIABLES)
  list(REMOVE_ITEM cache_added ${cache_before})
  foreach(entry IN LISTS cache_added)
    get_property(type CACHE ${entry} PROPERTY TYPE)
    if(NOT type STREQUAL "INTERNAL")
      unset(${entry} CACHE)
    endif()
  endforeach()
endif()
