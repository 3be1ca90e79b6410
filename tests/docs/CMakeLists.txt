file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  file(STRINGS ${page} fences REGEX "^ *```(cpp|c\\+\\+)")
  # The tutorial quotes programs that are built.
  if(fences AND NOT page MATCHES "/tutorial[.]md$")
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

if(TARGET cotween-tutorial-sweep)
  cotween_add_source_test(docs.tutorial_quotes_its_steps quotes.cmake
    PAGE=${PROJECT_SOURCE_DIR}/docs/tutorial.md ROOT=${PROJECT_SOURCE_DIR}
    cotween-tutorial=$<TARGET_FILE:cotween-tutorial> cotween-tutorial-sweep=$<TARGET_FILE:cotween-tutorial-sweep>)

  # Plays a step with scripted keys. Its last frame matches `expected`, and there is no diagnostic.
  function(expect_step name step keys expected)
    add_test(NAME docs.tutorial_${name} COMMAND cotween-tutorial ${step} ${keys})
    set_tests_properties(docs.tutorial_${name} PROPERTIES LABELS docs TIMEOUT 60
      PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION "[.][ch]pp:[0-9]+|Sanitizer")
  endfunction()
  string(REPEAT "." 140 fourteen_seconds)
  string(REPEAT "_" 19 wide)
  expect_step(1_stops_in_the_last_lane 1 ddd...... "___/  [|]\n$")
  expect_step(2_lands_the_coin_on_the_basket 2 w............... "o +[|]\n[|] +.___/ +[|]\n$")
  expect_step(3_drops_ten_coins 3 ${fourteen_seconds} "caught [0-9] of 10")
  # At 2.2 s the first press has run out, and the second has not.
  expect_step(4_shrinks_too_soon 4 w.........w........... " .___/ ")
  expect_step(6_stays_wide 6 w.........w........... " .${wide}/ ")

  # The page's quotations show that FirstTry fails the same tests.
  add_test(NAME docs.tutorial_5_passes_the_fix COMMAND cotween-tutorial-sweep --gtest_filter=Stretch.*)
  set_tests_properties(docs.tutorial_5_passes_the_fix PROPERTIES LABELS docs TIMEOUT 120
    PASS_REGULAR_EXPRESSION "PASSED  . 2 tests" FAIL_REGULAR_EXPRESSION "Sanitizer")
else()
  cotween_skip_test(docs.tutorial "the examples or the testing kit were not built")
endif()

set(page ${CMAKE_CURRENT_BINARY_DIR}/drifted.md)
set(label "<!-- quoted from faulty_page.md -->")
file(CONFIGURE OUTPUT ${page} CONTENT
  "${label}\n```cpp\n  int main() {}\n```\n${label}\n```cpp\nint changed;\n```\n\n```cpp\nint unlabelled;\n```\n")
cotween_add_source_test(docs.a_quotation_that_drifts_is_reported quotes.cmake PAGE=${page} ROOT=${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(docs.a_quotation_that_drifts_is_reported PROPERTIES
  PASS_REGULAR_EXPRESSION "int changed.*drifted.*int unlabelled.*drifted" FAIL_REGULAR_EXPRESSION "int main")
