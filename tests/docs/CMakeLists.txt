file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  file(STRINGS ${page} fences REGEX "^ *```(cpp|c\\+\\+)")
  if(fences)
    cmake_path(GET page STEM name)
    cotween_add_source_test(docs.${name} compile_page.cmake PAGE=${page})
  endif()
endforeach()

cotween_add_source_test(docs.a_fault_is_reported_at_its_line compile_page.cmake
  PAGE=${CMAKE_CURRENT_SOURCE_DIR}/faulty_page.md)
set_tests_properties(docs.a_fault_is_reported_at_its_line PROPERTIES
  PASS_REGULAR_EXPRESSION "faulty_page.md:19:[0-9]+: error: [^\n]*the second block sees the first.*does not")

list(JOIN pages "|" page_list)
cotween_add_source_test(docs.links_resolve links.cmake "PAGES=${page_list}")

set(page ${CMAKE_CURRENT_BINARY_DIR}/broken_links.md)
file(CONFIGURE OUTPUT ${page} CONTENT "# Top\n[good](#top), [no file](absent.md), [no heading](#absent)\n")
cotween_add_source_test(docs.a_broken_link_is_reported links.cmake PAGES=${page})
set_tests_properties(docs.a_broken_link_is_reported PROPERTIES
  PASS_REGULAR_EXPRESSION "file[ \n]+absent.md.*heading[ \n]+#absent" FAIL_REGULAR_EXPRESSION "#top")
