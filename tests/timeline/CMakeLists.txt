cotween_add_suite(timeline)
