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
