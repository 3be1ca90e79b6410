include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/cotween)

# Lets `target`, installed in `folder`, find cotween's shared libraries wherever the prefix is moved.
function(cotween_relative_rpath target folder)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH to_libraries ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET ${target} APPEND PROPERTY
      INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_libraries}")
  endif()
endfunction()

# Each target has an export file of its own, so that the package loads only those whose libraries are there.
function(cotween_install_library target name)
  cotween_relative_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
  install(TARGETS ${target} EXPORT ${target} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${target} NAMESPACE cotween:: FILE ${name}-targets.cmake DESTINATION ${package_dir})
endfunction()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/lib/include/cotween TYPE INCLUDE)
cotween_install_library(cotween core)
foreach(component IN LISTS cotween_components)
  if(TARGET cotween_${component})
    cotween_install_library(cotween_${component} ${component})
  endif()
endforeach()

# A static core that was built with Highway cannot be linked where Highway is absent. So the package also holds the
# core built without it, which gives the same bits, and picks one of the two when it is found.
set(static_core_uses_highway FALSE)
if(COTWEEN_USE_HIGHWAY AND TARGET hwy::hwy AND NOT BUILD_SHARED_LIBS)
  set(static_core_uses_highway TRUE)
  get_target_property(core_sources cotween SOURCES)
  cotween_add_compiled_library(cotween_scalar ${core_sources})
  target_include_directories(cotween_scalar PRIVATE ${PROJECT_SOURCE_DIR}/lib/include)
  set_target_properties(cotween_scalar PROPERTIES EXPORT_NAME detail_scalar)
  cotween_install_library(cotween_scalar scalar)
endif()

# The loaders keep their libraries to themselves. A user needs one only to link a static archive that calls it.
set(gltf_needs "")
set(unity_assets_needs "")
if(NOT BUILD_SHARED_LIBS)
  set(unity_assets_needs ${cotween_needs_unity_assets})
  if(COTWEEN_USE_MESHOPTIMIZER AND TARGET meshoptimizer::meshoptimizer)
    set(gltf_needs meshoptimizer::meshoptimizer meshoptimizer)
  endif()
endif()

configure_file(${CMAKE_CURRENT_LIST_DIR}/cotween-config.cmake.in cotween-config.cmake @ONLY)
write_basic_package_version_file(cotween-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cotween-config.cmake ${PROJECT_BINARY_DIR}/cotween-config-version.cmake
  ${CMAKE_CURRENT_LIST_DIR}/components.cmake DESTINATION ${package_dir})

if(TARGET cotween-demo)
  cotween_relative_rpath(cotween-demo ${CMAKE_INSTALL_FULL_BINDIR})
  install(TARGETS cotween-demo)
endif()

if(PROJECT_IS_TOP_LEVEL)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC OPTIONAL)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME cotween-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/\\.cache/" "^${PROJECT_SOURCE_DIR}/build(-[^/]*)?/" "^${PROJECT_BINARY_DIR}/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
