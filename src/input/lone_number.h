/*
 * A number under a title may count the boards. Or it may be a board, from which a spreadsheet has
 * dropped the leading zeros. It is held here until the first record shows how boards are written.
 */
#ifndef LONE_NUMBER_H
#define LONE_NUMBER_H

#include "input/draft.h"

struct lone_number {
    bool is_held;
    struct excerpt text;
    struct draft error; /* what it gives if it was a board */
};

void lone_number_hold(struct lone_number *number, const struct draft *error, struct span text);

/* Lets go of the number. Returns whether there was one. */
bool lone_number_release(struct lone_number *number);

#endif
