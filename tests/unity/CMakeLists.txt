cotween_add_suite(unity)

# In a unity build, g++ mistakes the frame of a coroutine that holds a test's lambda for a class with a linkage fault.
target_compile_options(unity_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
