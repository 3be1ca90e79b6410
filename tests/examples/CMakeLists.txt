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
# The curve is 4 t^2 at first, and then dips to 0.75.
expect_example(unity_assets_scene
  "^0[.]25 s  Crate [(]-2, 6[.]00[)]  Lid [(]-2, 7[.]00[)]\n.*\n0[.]75 s  Crate [(]-2, 2[.]00[)].*Delivered 2[.]\n$")

# With a library of curves from a real Unity project. Out-quad has covered 3/4 of the way at half time.
set(real_curves ${PROJECT_SOURCE_DIR}/../shared/unity_assets/EasingCurves.curves)
if(TARGET example_unity_assets_scene AND EXISTS ${PROJECT_SOURCE_DIR}/../shared)
  add_test(NAME examples.unity_scene_from_a_real_asset COMMAND example_unity_assets_scene ${real_curves} QuadEaseOut)
  set_tests_properties(examples.unity_scene_from_a_real_asset PROPERTIES LABELS examples TIMEOUT 60
    PASS_REGULAR_EXPRESSION "0[.]50 s  Crate [(]-2, 2[.]00[)].*Delivered 2[.]" FAIL_REGULAR_EXPRESSION "Sanitizer")
elseif(TARGET example_unity_assets_scene)
  cotween_skip_test(examples.unity_scene_from_a_real_asset "no reference data in a folder `shared` beside the checkout")
endif()
