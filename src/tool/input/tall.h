/*
 * Drawings in which a row is several lines tall.
 *
 *        |   |         Rules cut the lines into bands. A band in which at most one line has
 *      X | O | X       marks is one row. But three lines between two rules could also be a
 *     ___|___|___      whole board, as when a game is printed after each move.
 */
#ifndef TALL_H
#define TALL_H

#include "tool/input/queue.h"

/*
 * Whether the `rows` lines from this one on could be one tall row. That has wide cells or a frame,
 * and has marks on its middle line alone.
 */
bool may_be_tall_row(const struct queue *q, int first, int rows);

/*
 * Joins the first lines into a board of tall rows, and returns how many it used, or 0. Too few
 * rows are an error if each has its marks on its second line, and are otherwise not taken for tall.
 */
int take_tall_rows(const struct queue *q, const struct lexer *in, struct draft *board);

#endif
