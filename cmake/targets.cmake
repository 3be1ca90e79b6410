set(cotween_gnu_flags FALSE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(cotween_gnu_flags TRUE)
endif()

# Flags for code that is built in this project. All are private: none reaches a user's targets.
function(cotween_own_flags target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_features(${target} PRIVATE cxx_std_20)
  if(COTWEEN_ASSERTIONS)
    target_compile_definitions(${target} PRIVATE COTWEEN_ASSERTIONS)
  endif()
  if(cotween_gnu_flags)
    # A parent's -ffast-math would drop the checks for NaN.
    # Fusing a multiply and an add changes the result's last bit, and only some processors do it.
    target_compile_options(${target} PRIVATE
      -fno-fast-math -ffp-contract=off -Wall -Wextra $<$<BOOL:${COTWEEN_WERROR}>:-Werror>)
  elseif(MSVC)
    # From Visual Studio 2022 on, /fp:precise does not fuse. In clang-cl it does.
    target_compile_options(${target} PRIVATE /fp:precise /bigobj
      "$<$<CXX_COMPILER_ID:Clang>:/clang:-fno-fast-math;/clang:-ffp-contract=off>")
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # A unity file has more sections than a plain object file can hold.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # At -O3, g++ 12 sees an overlap in `"text" + std::string{}` that is not there.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# The same, plus the conversion warnings that everything but tests is held to.
function(cotween_strict_flags target)
  cotween_own_flags(${target})
  if(cotween_gnu_flags)
    target_compile_options(${target} PRIVATE -Wconversion)
  endif()
endfunction()

# With COTWEEN_UNITY_BUILD, compiles the sources of each folder as one translation unit. A source stays apart if it
# includes itself once per Highway target, holds a single-header library's code, or brings in the macros of curses.
function(cotween_unity_build target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD "${COTWEEN_UNITY_BUILD}" UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  get_target_property(home ${target} SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${home} NORMALIZE)
    file(STRINGS ${source} apart REGEX "foreach_target|HWY_|define [A-Z_]+_IMPLEMENTATION|curses\\.h")
    if(NOT apart)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Adds a compiled library, static or shared as BUILD_SHARED_LIBS says, that sees the private headers of lib/src.
function(cotween_add_compiled_library target)
  add_library(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib/src)
  cotween_strict_flags(${target})
  cotween_unity_build(${target})
  # Templates in the headers call into the library's internals, so only a patch release keeps the binary interface.
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(BUILD_SHARED_LIBS)
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET default WINDOWS_EXPORT_ALL_SYMBOLS ON)
  elseif(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
    # Game code is often a shared library itself.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  if(cotween_gnu_flags AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

# Adds cotween::<name> from the .cpp files under the given folders or files of lib/src. With none it is header-only.
function(cotween_add_library name)
  set(target cotween_${name})
  if(name STREQUAL "cotween")
    set(target cotween)
  endif()
  set(sources)
  foreach(place IN LISTS ARGN)
    set(root ${PROJECT_SOURCE_DIR}/lib/src/${place})
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${root}/*.cpp)
    file(GLOB single CONFIGURE_DEPENDS ${root}.cpp)
    list(APPEND sources ${found} ${single})
  endforeach()
  if(sources)
    cotween_add_compiled_library(${target} ${sources})
    set(reach PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(reach INTERFACE)
  endif()
  add_library(cotween::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} ${reach} cxx_std_20)
  target_include_directories(${target} ${reach} $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include>)
  if(NOT name STREQUAL "cotween")
    target_link_libraries(${target} ${reach} cotween::cotween)
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT COTWEEN_INSTALL)
      # A parent compiles only the adapters that it links.
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endif()
endfunction()
