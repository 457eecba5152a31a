snake_test(links snake_system)
