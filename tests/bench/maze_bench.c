/* The time that it takes to make a maze. */
#include "bench/measure.h"
#include "game/maze/maze.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SEEDS = 5000 };

static void report(Size size, int seeds)
{
    static double times[MOST_SEEDS];
    for (int seed = 0; seed < seeds; seed++) {
        const double start = cpu_ms();
        maze_make(size, (uint64_t)seed);
        times[seed] = cpu_ms() - start;
    }
    const double middle = median(times, seeds); /* which also sorts them */
    printf("%dx%d, %d seeds: median %.2f ms, slowest %.2f ms\n", size.width, size.height, seeds,
           middle, times[seeds - 1]);
}

int main(void)
{
    report(MAZE_SIZE, MOST_SEEDS);
    report((Size){MAZE_MIN_SIDE, MAZE_MIN_SIDE}, MOST_SEEDS);
    report((Size){SNAKE_MAX_SIDE, SNAKE_MAX_SIDE}, 100);
    return EXIT_SUCCESS;
}
