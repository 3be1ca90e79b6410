# A toolchain file for a compiler that brings its own C and C++ libraries, and so cannot use the host's.
set(CMAKE_FIND_ROOT_PATH ${NEWER_PREFIX})
include(${CMAKE_CURRENT_LIST_DIR}/no_host_libraries.cmake)
