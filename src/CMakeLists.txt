# One target for each layer. A layer links only the layers below it: see docs/architecture.md.
include_directories(.)

# For the layers that talk to the system. The last two bring back flock and SIGWINCH, which
# asking for POSIX hides.
set(SNAKE_POSIX _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE CACHE INTERNAL "")

add_subdirectory(util)
add_subdirectory(core)
add_subdirectory(bots)
add_subdirectory(modes)
add_subdirectory(store)
add_subdirectory(app)
add_subdirectory(term)
add_subdirectory(cli)
