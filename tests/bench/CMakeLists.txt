find_package(benchmark REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cotween-bench ${sources})
target_link_libraries(cotween-bench PRIVATE cotween::cotween benchmark::benchmark Threads::Threads)
target_compile_definitions(cotween-bench PRIVATE
  COTWEEN_COMPILER="${CMAKE_CXX_COMPILER}" COTWEEN_INCLUDE_DIR="${PROJECT_SOURCE_DIR}/lib/include")
cotween_own_flags(cotween-bench)
cotween_unity_build(cotween-bench)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Where a small function happens to land can change its time by a third, on either side of a ratio.
target_compile_options(cotween-bench PRIVATE -falign-functions=64)
