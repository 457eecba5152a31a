add_library(snake_net STATIC
  attendance.c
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
  people.c
  seat_queue.c
  server.c
)
target_link_libraries(snake_net PUBLIC snake_game)
