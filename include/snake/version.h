/* The release that these headers belong to, for a program that needs what a later one added. */
#ifndef SNAKE_VERSION_H
#define SNAKE_VERSION_H

#define SNAKE_VERSION_MAJOR 1
#define SNAKE_VERSION_MINOR 2
#define SNAKE_VERSION_PATCH 0
#define SNAKE_VERSION "1.2.0"

#endif
