include(support/compiler_checks.cmake)

# These folders need no GoogleTest. Benchmarks are added by the top CMakeLists.txt, on request.
set(plain_folders compile_errors docs headers modules same_bits scripts)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM folders bench)

if(TARGET GTest::gmock_main)
  include(support/suites.cmake)
else()
  message(WARNING "cotween: GoogleTest and GoogleMock were not found, so no suite is built. `./run test` installs them.")
  cotween_skip_test(suites "GoogleTest and GoogleMock were not found")
endif()

foreach(folder IN LISTS folders)
  if(TARGET GTest::gmock_main OR folder IN_LIST plain_folders)
    add_subdirectory(${folder})
  endif()
endforeach()
