# One target for each layer. A layer links only the layers below it: see docs/architecture.md.
include_directories(.)

add_subdirectory(core)
add_subdirectory(bots/autopilot)
add_subdirectory(bots/search)
add_subdirectory(bots/duel)
