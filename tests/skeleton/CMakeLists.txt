cotween_add_suite(skeleton)
