snake_test(board_view test_easel)
snake_test(motion test_easel test_rig)
snake_test(overlay test_rig)
snake_test(placement test_easel)
