# Every outside library is optional. cotween_has_<component> says whether that component's library was found.
include(${CMAKE_CURRENT_LIST_DIR}/components.cmake)

get_property(cache_before DIRECTORY PROPERTY CACHE_VARIABLES)

if(COTWEEN_USE_HIGHWAY AND NOT TARGET hwy::hwy)
  find_package(hwy 1.0 CONFIG QUIET)
endif()
find_package(Threads QUIET)
foreach(component IN LISTS cotween_components)
  cotween_find_library_for(${component} cotween_has_${component})
  if(PROJECT_IS_TOP_LEVEL AND NOT cotween_has_${component})
    list(SUBLIST cotween_needs_${component} 1 -1 package)
    list(JOIN package " " package)
    message(STATUS "cotween: ${package} was not found, so cotween::${component} is left out")
  endif()
endforeach()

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
