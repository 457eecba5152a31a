snake_test(play test_rig)
snake_test(modes test_rig)
snake_test(menu test_rig)
snake_test(view test_rig)
