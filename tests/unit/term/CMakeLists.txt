snake_test(flow snake_term)
