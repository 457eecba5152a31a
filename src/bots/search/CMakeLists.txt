add_library(snake_search STATIC search.c)
