snake_test(theme snake_ui m)
snake_test(label test_rig)
snake_test(keys snake_ui)
