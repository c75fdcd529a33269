#include "grade/diagnosis.h"

#include "game/line.h"
#include "grade/repairs.h"
#include "pattern/parts.h"
#include "text/paint.h"

/* Of a large board's lines, about this many are tried in each direction. */
enum { MOST_PROBES = 64 };

struct probes {
    int lines, tried, missed;
    int first_missed[TTT_MAX_SIDE], first_mark;
};

/* Tries the lines of one direction, each alone on an empty board. */
static void probe(const struct grade *grade, int mark, int direction, struct probes *probes)
{
    const ttt_shape shape = grade->task.shape;
    int line[TTT_MAX_SIDE];
    int lines = 0;
    for (int cell = 0; cell < cell_count(shape); cell++)
        lines += line_from(shape, cell, direction, line);
    probes->lines += lines;

    for (int cell = 0, seen = 0; cell < cell_count(shape); cell++) {
        if (!line_from(shape, cell, direction, line) || seen++ % (1 + lines / MOST_PROBES))
            continue;
        int cells[MAX_CELLS];
        memset(cells, 0, board_bytes(shape));
        for (int i = 0; i < shape.k; i++)
            cells[line[i]] = mark;
        probes->tried++;
        if (grade_match(grade, cells) == NO_MATCH && !probes->missed++) {
            memcpy(probes->first_missed, line, sizeof line);
            probes->first_mark = mark;
        }
    }
}

/* What a pattern's text proves, if each alternative is k of the player's marks with dots between.
 */
struct gaps {
    bool is_plain, has_wrong; /* some alternative fits no direction */
    bool has[DIRECTIONS];
};

static struct gaps read_gaps(const struct grade *grade, int player, const struct subject *subject)
{
    const int k = subject->shape.k;
    struct gaps gaps = {.is_plain = true};
    for (struct span body = pattern_body(grade->pattern); body.length && gaps.is_plain;) {
        char stencil[TTT_FLAT_SIZE];
        const int length = make_stencil(take_alternative(&body), stencil);
        const char *marks = subject->flattening.marks;
        int count = 0;
        gaps.is_plain = length &&
                        ((player & TTT_X && *stencil == marks[TTT_X]) ||
                         (player & TTT_O && *stencil == marks[TTT_O])) &&
                        stencil[length - 1] == *stencil;
        for (int i = 0; i < length && gaps.is_plain; i++) {
            count += stencil[i] == *stencil;
            gaps.is_plain = stencil[i] == *stencil || stencil[i] == '.';
        }
        gaps.is_plain = gaps.is_plain && count == k && subject->flattening.separator != '\n';

        bool fits_any = false;
        for (int direction = 0; direction < DIRECTIONS && gaps.is_plain; direction++) {
            const int step = dots_for(subject, direction) + 1;
            bool fits = length == (k - 1) * step + 1;
            for (int i = 0; fits && i < k; i++)
                fits = stencil[i * step] != '.';
            gaps.has[direction] = gaps.has[direction] || fits;
            fits_any = fits_any || fits;
        }
        gaps.has_wrong = gaps.has_wrong || !fits_any;
    }
    return gaps;
}

static void print_misses(const struct grade *grade, int player, const struct subject *subject)
{
    const struct gaps gaps = read_gaps(grade, player, subject);
    for (int direction = 0; direction < (subject->shape.k > 1 ? DIRECTIONS : 1); direction++) {
        struct probes probes = {0};
        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            if (player & mark)
                probe(grade, mark, direction, &probes);
        }
        const int dots = dots_for(subject, direction);
        const char *article = direction < DIAGONAL ? "a" : "the";
        const bool has_none =
            probes.missed && probes.missed == probes.tried && gaps.is_plain && !gaps.has[direction];
        if (has_none && gaps.has_wrong && dots > 0)
            say("It never finds %s %s, which needs %d dot%s between marks.", article,
                direction_name(direction), dots, plural((unsigned)dots));
        else if (has_none && dots > 0)
            say("It never finds %s %s: no alternative has %d dot%s between marks.", article,
                direction_name(direction), dots, plural((unsigned)dots));
        else if (has_none)
            say("It never finds %s %s: no alternative has its marks side by side.", article,
                direction_name(direction));
        else if (probes.missed)
            say("It does not find %s for %c on an otherwise empty board.",
                name_line(subject->shape, probes.first_missed).text, letter(probes.first_mark));
    }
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

static bool is_matched(void *grade, const int *cells)
{
    return grade_match(grade, cells) == MATCH;
}

/* Describes a board that it matches, with every mark gone that the match does not need. */
static void print_false_match(const struct grade *grade, int player, const struct subject *subject)
{
    const ttt_shape shape = subject->shape;
    int cells[MAX_CELLS];
    int needed[MAX_CELLS];
    int count = 0;
    int owners = 0;
    memcpy(cells, grade->scores[player].falsely_matched.cells, board_bytes(shape));
    erase_marks(shape, cells, is_matched, (void *)grade);
    for (int cell = 0; cell < cell_count(shape); cell++) {
        owners |= cells[cell];
        if (cells[cell] != TTT_EMPTY)
            needed[count++] = cell;
    }

    if (!count)
        say("It matches even the empty board.");
    else if (players_with_lines(grade->task.oracle, shape, cells) > 0)
        say("It matches one of the other player's lines.");
    else if (owners == TTT_ANY)
        say("It matches a mixture of X and O, but a line is all one player's.");
    else if (count < shape.k)
        say("It is content with %d mark%s, but a line has %d.", count, plural((unsigned)count),
            shape.k);
    else if (count == shape.k && count > 1)
        print_spacing(subject, needed, count);
}

void print_faults(const struct grade *grade, int player)
{
    const struct score *score = &grade->scores[player];
    struct subject subject;
    make_subject(&subject, grade->task.shape, pattern_flattening(grade->pattern),
                 score->wrong.cells);
    if (print_repairs(grade, player))
        return;
    if (score->missed)
        print_misses(grade, player, &subject);
    if (score->false_matches)
        print_false_match(grade, player, &subject);
}
