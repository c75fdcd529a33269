#include "teach/faults.h"

#include "sample/line.h"
#include "text/paint.h"

/* Of a large board's lines, about this many are tried in each direction. */
enum { MOST_PROBES = 64 };

struct probes {
    int tried, missed;
    int first_missed[TTT_MAX_SIDE];
};

/* Tries the lines of one direction, each alone on an empty board. */
static void probe(const struct grade *grade, int mark, int direction, struct probes *probes)
{
    const ttt_shape shape = grade->shape;
    int line[TTT_MAX_SIDE];
    int lines = 0;
    for (int cell = 0; cell < cell_count(shape); cell++)
        lines += line_from(shape, cell, direction, line);

    for (int cell = 0, seen = 0; cell < cell_count(shape); cell++) {
        if (!line_from(shape, cell, direction, line) || seen++ % (1 + lines / MOST_PROBES))
            continue;
        int cells[MAX_CELLS];
        memset(cells, 0, board_bytes(shape));
        for (int i = 0; i < shape.k; i++)
            cells[line[i]] = mark;
        const enum outcome outcome = grade_match(grade, cells);
        probes->tried += outcome <= MATCH;
        if (outcome == NO_MATCH && !probes->missed++)
            memcpy(probes->first_missed, line, sizeof line);
    }
}

static void print_misses(const struct grade *grade, int player, const struct subject *subject)
{
    for (int direction = 0; direction < (grade->shape.k > 1 ? DIRECTIONS : 1); direction++) {
        struct probes probes = {0};
        int missed_for = 0;
        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            const int before = probes.missed;
            if (player & mark)
                probe(grade, mark, direction, &probes);
            missed_for |= probes.missed > before ? mark : 0;
        }
        const int dots = dots_for(subject, direction);
        if (probes.missed && probes.missed == probes.tried) {
            say("It never finds %s %s, which needs %d dot%s between marks.",
                direction < DIAGONAL ? "a" : "the", direction_name(direction), dots,
                plural((unsigned)dots));
        } else if (probes.missed) {
            say("It does not find %s%s.", name_line(grade->shape, probes.first_missed).text,
                missed_for == player  ? ""
                : missed_for == TTT_X ? " for X"
                                      : " for O");
        }
    }
}

/* Erases every mark that a match does not need, in runs that get shorter, and lists the rest. */
static int needed_marks(const struct grade *grade, int *cells, int *needed)
{
    const int size = cell_count(grade->shape);
    for (int run = size; run > 0; run /= 2) {
        for (int start = 0; start < size; start += run) {
            const size_t bytes = (size_t)(run < size - start ? run : size - start) * sizeof *cells;
            static const int empty[MAX_CELLS];
            if (memcmp(cells + start, empty, bytes) == 0)
                continue;
            memcpy(needed, cells + start, bytes);
            memset(cells + start, 0, bytes);
            if (grade_match(grade, cells) != MATCH)
                memcpy(cells + start, needed, bytes);
        }
    }
    int count = 0;
    for (int cell = 0; cell < size; cell++) {
        if (cells[cell] != TTT_EMPTY)
            needed[count++] = cell;
    }
    return count;
}

/* For k marks of one player's that are matched but are not a line. */
static void print_spacing(const struct subject *subject, const int *needed, int count)
{
    const int dots = offset_of(subject, needed[1]) - offset_of(subject, needed[0]) - 1;
    for (int i = 2; i < count; i++) {
        const int other = offset_of(subject, needed[i]) - offset_of(subject, needed[i - 1]) - 1;
        if (other != dots) {
            say("It matches a bent line: one gap is %d characters and another %d, but a line's "
                "gaps are all the same.",
                dots, other);
            return;
        }
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (dots == dots_for(subject, direction)) {
            say("It wraps round the edge: its %s runs off one side of the board and on at the "
                "other.%s",
                direction_name(direction),
                subject->flattening.separator ? "" : " A separator between rows would stop that.");
            return;
        }
    }
    say("It matches marks with gaps of %d, and no line has those.", dots);
}

static void print_false_match(const struct grade *grade, int player, const struct subject *subject)
{
    int cells[MAX_CELLS];
    int needed[MAX_CELLS];
    memcpy(cells, grade->scores[player].falsely_matched.cells, board_bytes(grade->shape));
    const int count = needed_marks(grade, cells, needed);
    int owners = 0;
    for (int i = 0; i < count; i++)
        owners |= cells[needed[i]];

    if (!count)
        say("It matches even the empty board.");
    else if (players_with_lines(grade->oracle, grade->shape, cells) > 0)
        say("It matches the other player's lines.");
    else if (owners == TTT_ANY)
        say("It matches a mixture of X and O, but a line is all one player's.");
    else if (count < grade->shape.k)
        say("It is content with %d mark%s, but a line has %d.", count, plural((unsigned)count),
            grade->shape.k);
    else if (count == grade->shape.k && count > 1)
        print_spacing(subject, needed, count);
}

void print_faults(const struct grade *grade, int player)
{
    const struct score *score = &grade->scores[player];
    const struct span body = pattern_body(grade->pattern);
    struct subject subject;
    make_subject(&subject, grade->shape, grade->flattening, score->wrong.cells);

    if (span_starts(body, "([") && span_has(body, '1') && !span_has(body, '\\')) {
        say("It captures a mark and never refers back to it. If it had \\1 in it, the "
            "backslashes have been lost: put the pattern in single quotes.");
    }
    if (score->missed)
        print_misses(grade, player, &subject);
    if (score->false_matches)
        print_false_match(grade, player, &subject);
}
