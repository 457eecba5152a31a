snake_test(decoder snake_term)
snake_test(link snake_term)
