cotween_add_suite(task)
