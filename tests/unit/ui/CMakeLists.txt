snake_test(theme snake_ui m)
snake_test(label test_rig)
