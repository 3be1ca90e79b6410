# Each short program runs to its end, prints `expected`, and makes no diagnostic.
function(expect_example name expected)
  if(TARGET example_${name})
    add_test(NAME examples.${name} COMMAND example_${name})
    set_tests_properties(examples.${name} PROPERTIES LABELS examples TIMEOUT 60
      PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION "[.]cpp:[0-9]+|Sanitizer")
  endif()
endfunction()

expect_example(tweens "0[.]80 s [|] +#  shown again.*1[.]80 s [|]#\n$")
expect_example(smoothing "    80  #+[.]+  #+[.]+\n$")
expect_example(asio_loading "^Loading[.]+\nThe Frozen Keep\n$")
