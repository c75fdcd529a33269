/* The time, for budgets, progress and benchmarks. */
#ifndef CLOCK_H
#define CLOCK_H

#include <stdlib.h>
#include <time.h>

static inline double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline double seconds_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

/* This clock stands still while the thread waits, or while other programs have the processor. */
static inline double cpu_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

/*
 * The seconds since `last_look`, which it sets to now. It is for a loop that looks several times in
 * a tenth of a second. A longer gap means that ttt was paused, and counts as only that tenth.
 */
static inline double seconds_since(double *last_look)
{
    const double now = seconds_now();
    const double passed = now - *last_look;
    *last_look = now;
    return passed < 0.1 ? passed : 0.1;
}

static inline int shortest_first(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return first < second ? -1 : first > second ? 1 : 0;
}

static inline void sort_times(double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, shortest_first);
}

#endif
