cotween_add_suite(core)
