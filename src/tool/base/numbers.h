/* The larger and the smaller of two ints, which C has no words for. */
#ifndef NUMBERS_H
#define NUMBERS_H

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

#endif
