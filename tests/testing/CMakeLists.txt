# Every situation against every technique. The suite asserts the results, and `./run plots` puts them in the docs.
add_library(interruption_matrix STATIC matrix/follower.cpp matrix/pages.cpp matrix/situations.cpp)
target_link_libraries(interruption_matrix PUBLIC cotween::testing)
target_compile_definitions(interruption_matrix INTERFACE COTWEEN_DOCS_DIR="${PROJECT_SOURCE_DIR}/docs")
cotween_suite_flags(interruption_matrix)

cotween_add_suite(testing LIBRARIES interruption_matrix)
