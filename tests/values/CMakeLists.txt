cotween_add_suite(values)
