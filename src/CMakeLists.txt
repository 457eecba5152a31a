# One target for each layer. A layer links only the layers below it: see docs/architecture.md.
# The core is a library of its own, which the top of the project adds.
include_directories(.)

add_subdirectory(util)
add_subdirectory(bots)
add_subdirectory(game)
add_subdirectory(net)
add_subdirectory(store)
add_subdirectory(ui)
add_subdirectory(draw)
add_subdirectory(screens)
add_subdirectory(system)
add_subdirectory(term)
add_subdirectory(cli)
