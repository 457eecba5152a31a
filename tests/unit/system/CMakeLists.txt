snake_test(interfaces snake_system)
snake_test(links snake_system)
