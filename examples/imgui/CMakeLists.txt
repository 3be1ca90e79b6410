if(NOT cotween_has_imgui)
  return()
endif()

# Everything but the window, so that tests can click on it and the manual can picture it.
add_library(imgui_showcase STATIC showcase.cpp)
target_include_directories(imgui_showcase PUBLIC .)
target_link_libraries(imgui_showcase PUBLIC cotween::imgui)
cotween_strict_flags(imgui_showcase)
if(cotween_gnu_flags)
  # It needs no speed.
  target_compile_options(imgui_showcase PRIVATE -O0)
endif()

find_package(SDL2 CONFIG QUIET)
set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL QUIET)
if(NOT TARGET SDL2::SDL2 OR NOT TARGET OpenGL::GL)
  message(STATUS "cotween: the Dear ImGui example is not built: it needs SDL2 and OpenGL. `./run imgui` installs them.")
  return()
endif()

add_executable(cotween-imgui main.cpp)
target_link_libraries(cotween-imgui PRIVATE imgui_showcase SDL2::SDL2 OpenGL::GL)
cotween_strict_flags(cotween-imgui)
