snake_test(decoder snake_term)
