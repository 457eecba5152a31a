add_library(snake_net STATIC
  audience.c
  connection.c
  echo.c
  guest.c
  host.c
  host_lines.c
  host_seats.c
  invitation.c
  level_lines.c
  listener.c
  match.c
)
target_link_libraries(snake_net PUBLIC snake_game)
