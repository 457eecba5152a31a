snake_test(decoder snake_term)
snake_test(flow snake_term)
