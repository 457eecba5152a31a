# A project of its own, which builds against the installed library:
#
#     cmake -S . -B ~/straight_on && cmake --build ~/straight_on
cmake_minimum_required(VERSION 3.16)
project(straight_on LANGUAGES C)

find_package(snake 1.0 REQUIRED)
add_executable(straight_on main.c)
target_link_libraries(straight_on PRIVATE snake::snake)
