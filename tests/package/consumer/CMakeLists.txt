# A project of its own, which scripts/check-packages builds against the installed library.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C)

find_package(snake 1.0 REQUIRED)
add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE snake::snake)
