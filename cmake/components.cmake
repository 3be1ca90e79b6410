# The optional targets, and the outside library that each needs. Read by the build and by the installed package.
set(cotween_components asio spdlog gltf glm testing)

# Each is the target that the library defines, then the arguments that find it.
set(cotween_needs_asio Boost::headers Boost 1.81)
set(cotween_needs_spdlog spdlog::spdlog spdlog)
set(cotween_needs_gltf TinyGLTF::TinyGLTF TinyGLTF)
set(cotween_needs_glm glm::glm glm)
set(cotween_needs_testing GTest::gmock GTest)

# Sets `result` to whether the library behind `component` is there. A copy that the user's build has already is kept.
function(cotween_find_library_for component result)
  set(package ${cotween_needs_${component}})
  list(POP_FRONT package target)
  if(NOT TARGET ${target})
    find_package(${package} CONFIG QUIET)
  endif()
  set(${result} FALSE PARENT_SCOPE)
  if(NOT TARGET ${target})
    return()
  endif()
  if(component STREQUAL "asio")
    find_package(Threads QUIET)
    if(NOT TARGET Threads::Threads OR (Boost_VERSION AND Boost_VERSION VERSION_LESS 1.81))
      return()
    endif()
  endif()
  set(${result} TRUE PARENT_SCOPE)
endfunction()
