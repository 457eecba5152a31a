add_library(snake_util STATIC
  buffer.c
  date.c
  field.c
  memory.c
  problem.c
  span.c
  utf8.c
)
