#include "tool/grade/line_names.h"

#include "tool/base/numbers.h"

/* Lines that share a name, such as "every diagonal that reaches row 1". Any member may be ANY. */
enum { ANY = -1 };
struct family {
    int direction, row, column;
};

/* Whether there is a line with this number, and it is in the family. */
static bool is_in_family(ttt_shape shape, struct family family, int number)
{
    const int direction = number % DIRECTIONS;
    const int top = number / DIRECTIONS / shape.columns;
    const int bottom = top + WAYS[direction].down * (shape.k - 1);
    const int start = number / DIRECTIONS % shape.columns;
    const int end = start + WAYS[direction].right * (shape.k - 1);
    if (direction >= count_directions(shape) || bottom >= shape.rows || end < 0 ||
        end >= shape.columns)
        return false;
    return (family.direction == ANY || family.direction == direction) &&
           (family.row == ANY || (top <= family.row && family.row <= bottom)) &&
           (family.column == ANY ||
            (smaller(start, end) <= family.column && family.column <= larger(start, end)));
}

struct naming {
    ttt_shape shape;
    const bool *is_in_set; /* by the line's number */
    bool is_named[MOST_LINES];
};

/* How many more lines of the set the family would name. 0 if it has any line outside the set. */
static int count_gain(const struct naming *n, struct family family)
{
    int gain = 0;
    for (int number = 0; number < cell_count(n->shape) * DIRECTIONS; number++) {
        if (!is_in_family(n->shape, family, number))
            continue;
        if (!n->is_in_set[number])
            return 0;
        gain += !n->is_named[number];
    }
    return gain;
}

struct choice {
    struct family family;
    int gain;
};

static void try_directions(const struct naming *n, int row, int column, struct choice *best)
{
    /* On 3x3 nearly every line reaches row 1, so a family that names a row needs a direction. */
    const ttt_shape shape = n->shape;
    const bool is_spanned =
        (row != ANY && shape.k == shape.rows) || (column != ANY && shape.k == shape.columns);
    for (int direction = is_spanned ? 0 : ANY; direction < DIRECTIONS; direction++) {
        const struct family family = {direction, row, column};
        const int gain = count_gain(n, family);
        if (gain > best->gain)
            *best = (struct choice){family, gain};
    }
}

/* The family with the greatest gain. */
static struct choice choose_family(const struct naming *n)
{
    struct choice best = {.gain = 0};
    try_directions(n, ANY, ANY, &best);
    for (int row = 0; row < n->shape.rows; row++)
        try_directions(n, row, ANY, &best);
    for (int column = 0; column < n->shape.columns; column++)
        try_directions(n, ANY, column, &best);
    return best;
}

static struct phrase name_family(struct family family)
{
    static const char *const kinds[] = {"horizontal line", "vertical line", "diagonal",
                                        "anti-diagonal"};
    const int direction = family.direction;
    if (family.row == ANY && family.column == ANY)
        return phrase("every %s", direction == ANY ? "line" : direction_name(direction));
    const struct phrase place = family.row != ANY ? phrase("row %d", family.row + 1)
                                                  : phrase("column %d", family.column + 1);
    if (direction == (family.row != ANY ? ROW : COLUMN))
        return place;
    return phrase("every %s that reaches %s", direction == ANY ? "line" : kinds[direction],
                  place.text);
}

/* Names a family that has lines of the set, or else the line `first` alone. */
static struct phrase name_more(struct naming *n, int first)
{
    const struct choice best = choose_family(n);
    const struct family family = best.family;
    if (best.gain < 2) {
        int line[TTT_MAX_SIDE];
        line_from(n->shape, first / DIRECTIONS, first % DIRECTIONS, line);
        n->is_named[first] = true;
        return name_line(n->shape, line);
    }
    for (int number = 0; number < cell_count(n->shape) * DIRECTIONS; number++)
        n->is_named[number] = n->is_named[number] || is_in_family(n->shape, family, number);
    return name_family(family);
}

/* How many lines of the set have no name yet, and the number of one of them. */
static int count_unnamed(const struct naming *n, int *first)
{
    int count = 0;
    for (int number = MOST_LINES - 1; number >= 0; number--) {
        if (n->is_in_set[number] && !n->is_named[number]) {
            *first = number;
            count++;
        }
    }
    return count;
}

bool name_lines(ttt_shape shape, const bool *is_in_set, int most, struct phrase *words)
{
    struct naming n = {.shape = shape, .is_in_set = is_in_set};
    int first = 0;
    int left = count_unnamed(&n, &first);
    *words = (struct phrase){""};
    for (int i = 0; i < most && left; i++) {
        const struct phrase name = name_more(&n, first);
        left = count_unnamed(&n, &first);
        *words = phrase("%s%s%s", words->text, !i ? "" : left ? ", " : " and ", name.text);
    }
    if (left)
        *words = phrase("%s and %d more line%s", words->text, left, plural((unsigned)left));
    return !left;
}
