# A user's project. tests/package/check.sh copies it out of the checkout and builds it in several ways.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

set(GAME_GIT_URL "" CACHE STRING "Take cotween from this repository")
set(GAME_SUBDIRECTORY "" CACHE PATH "Take cotween from this folder")
set(GAME_VERSION 1.0 CACHE STRING "Otherwise find this version of the package")
set(GAME_COMPONENTS "" CACHE STRING "The adapters to use")
option(GAME_OWN_IMGUI "Make a target for Dear ImGui, as a game does that has its own copy" OFF)

include(leaks.cmake)
note_settings(before)
if(GAME_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(cotween GIT_REPOSITORY ${GAME_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(cotween)
  refuse_leaks(before ${cotween_SOURCE_DIR})
elseif(GAME_SUBDIRECTORY)
  add_subdirectory(${GAME_SUBDIRECTORY} cotween)
  refuse_leaks(before ${GAME_SUBDIRECTORY})
else()
  find_package(cotween ${GAME_VERSION} REQUIRED COMPONENTS ${GAME_COMPONENTS})
  # A second search, as another of the user's dependencies might make, must do no harm.
  find_package(cotween REQUIRED)
endif()
refuse_flags(cotween::cotween)

# No C++ standard is asked for: the target brings it.
add_executable(game main.cpp)
target_link_libraries(game PRIVATE cotween::cotween)

# The core must also link into a shared library.
add_library(game_plugin MODULE main.cpp)
target_link_libraries(game_plugin PRIVATE cotween::cotween)

foreach(component IN LISTS GAME_COMPONENTS)
  refuse_flags(cotween::${component})
  add_executable(game_${component} with_${component}.cpp)
  target_link_libraries(game_${component} PRIVATE cotween::${component})
endforeach()

# It comes after cotween, and is linked only through cotween::imgui. The installed files stand in for the game's copy.
if(GAME_OWN_IMGUI)
  find_path(imgui_headers imgui.h PATH_SUFFIXES imgui REQUIRED)
  file(COPY ${imgui_headers}/imgui.h DESTINATION own_imgui)
  file(CONFIGURE OUTPUT own_imgui/imconfig.h CONTENT "#define GAME_IMCONFIG\n")
  add_library(imgui INTERFACE)
  target_include_directories(imgui INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/own_imgui)
  target_link_libraries(imgui INTERFACE -limgui -lstb)
  target_compile_definitions(game_imgui PRIVATE GAME_OWN_IMGUI)
endif()
