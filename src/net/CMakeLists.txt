add_library(snake_net STATIC
  connection.c
  echo.c
  guest/guest.c
  guest/lines.c
  host/admission.c
  host/announce.c
  host/audience.c
  host/client.c
  host/host.c
  host/lines.c
  host/listener.c
  host/pace.c
  host/phases.c
  host/presence.c
  host/seats.c
  invitation.c
  level_lines.c
  match.c
  people.c
  server/attendance.c
  server/seat_queue.c
  server/server.c
)
target_link_libraries(snake_net PUBLIC snake_game)
