/* What the benchmarks share. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

/* This process's CPU time, which other programs disturb less than they do the wall clock. */
double cpu_ms(void);

double wall_ms(void);

/* Sorts the values, of which there must be some, and returns the middle one. */
double median(double values[], int count);

#endif
