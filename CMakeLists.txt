cmake_minimum_required(VERSION 3.16)
project(snake VERSION 1.0.0 DESCRIPTION "Snake for the terminal" LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

option(SNAKE_WERROR "Treat warnings as errors" OFF)
option(SNAKE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SNAKE_COVERAGE "Count the lines that run, for gcov" OFF)
option(SNAKE_BENCH "Build the benchmarks" OFF)
option(SNAKE_FUZZ "Build the libFuzzer targets, which takes clang" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla)
if(SNAKE_WERROR)
  add_compile_options(-Werror)
endif()
if(SNAKE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SNAKE_COVERAGE)
  add_compile_options(--coverage)
  add_link_options(--coverage)
endif()
if(SNAKE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(CTest)

add_subdirectory(src)
add_subdirectory(data)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
