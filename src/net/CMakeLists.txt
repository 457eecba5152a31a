add_library(snake_net STATIC
  bulletin.c company.c door.c guest.c invitation.c match.c referee.c wire.c)
target_link_libraries(snake_net PUBLIC snake_game)
