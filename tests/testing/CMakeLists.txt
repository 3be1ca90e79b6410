cotween_add_suite(testing LIBRARIES cotween::testing)
