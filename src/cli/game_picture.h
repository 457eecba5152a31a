/* A game for people to read, with no terminal. */
#ifndef CLI_GAME_PICTURE_H
#define CLI_GAME_PICTURE_H

#include "modes/record.h"

/* Prints the board in ASCII, and a summary below it. */
void game_picture_print(const GameRecord *game, const SnakeBoard *board, bool show_moves);

#endif
