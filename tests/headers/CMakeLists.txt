set(include_dir ${PROJECT_SOURCE_DIR}/lib/include)

option(COTWEEN_TEST_EACH_HEADER "Test that each public header compiles alone, which takes minutes" OFF)
if(COTWEEN_TEST_EACH_HEADER)
  # One test for each folder, so that they run side by side.
  file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${include_dir} ${include_dir}/*.hpp)
  list(TRANSFORM folders REPLACE "/[^/]*$" "")
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    string(REPLACE "/" "_" name ${folder})
    cotween_add_source_test(headers.each_compiles_alone.${name} alone.cmake
      INCLUDE_DIR=${include_dir} FOLDER=${folder})
  endforeach()
endif()

cotween_add_source_test(headers.all_compile_after_windows_macros windows_macros.cmake INCLUDE_DIR=${include_dir})
cotween_add_source_test(headers.usual_spellings_compile spellings.cmake)
cotween_add_source_test(headers.includes_follow_the_layers layers.cmake LIB=${PROJECT_SOURCE_DIR}/lib)

# The layer check must refuse a library in which `file` includes `header`.
function(expect_refusal name file header reason)
  set(lib ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(CONFIGURE OUTPUT ${lib}/include/cotween/cotween.hpp CONTENT "#include <cotween/tween/tween.hpp>\n")
  file(CONFIGURE OUTPUT ${lib}/include/cotween/tween/tween.hpp CONTENT "\n")
  file(CONFIGURE OUTPUT ${lib}/src/tween/lanes.hpp CONTENT "\n")
  file(CONFIGURE OUTPUT ${lib}/${file} CONTENT "#include ${header}\n")
  cotween_add_source_test(headers.layers_refuse_${name} layers.cmake LIB=${lib})
  set_tests_properties(headers.layers_refuse_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${file}: [^\n]*${reason}")
endfunction()
expect_refusal(a_higher_layer src/task/job.cpp "\"../tween/lanes.hpp\"" "task may use only core")
expect_refusal(a_private_header include/cotween/unity/time.hpp "\"tween/lanes.hpp\"" "is not installed")
expect_refusal(an_outside_library include/cotween/math/wide.hpp <hwy/highway.h> "outside library")
expect_refusal(a_second_library include/cotween/adapters/glm.hpp <spdlog/spdlog.h> "outside library")
expect_refusal(a_slow_header include/cotween/tween/tween.hpp <ranges> "slow to compile")
