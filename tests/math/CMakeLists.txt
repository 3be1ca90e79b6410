cotween_add_suite(math)
