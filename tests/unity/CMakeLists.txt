cotween_add_suite(unity)
