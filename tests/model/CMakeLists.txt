cotween_add_suite(model)
