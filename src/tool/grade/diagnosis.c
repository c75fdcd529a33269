#include "tool/grade/diagnosis.h"

#include "tool/game/line.h"
#include "tool/grade/repairs.h"
#include "tool/pattern/alternatives.h"

/* ---- Lines that it misses ---- */

/* Of a large board's lines, about this many are tried in each direction. */
enum { MOST_PROBES = 64 };

/* A probe is one line, alone on an empty board. */
struct probes {
    int tried, missed;
    int first_missed[TTT_MAX_SIDE], first_mark;
};

static void probe_line(const struct scorecard *card, const int *line, int mark,
                       struct probes *probes)
{
    const ttt_shape shape = card->task.shape;
    int cells[MAX_CELLS];
    lay_line(shape, line, mark, cells);
    probes->tried++;
    if (match_board(card, cells) != NO_MATCH)
        return;
    if (probes->missed == 0) {
        memcpy(probes->first_missed, line, (size_t)shape.k * sizeof *line);
        probes->first_mark = mark;
    }
    probes->missed++;
}

static void probe_direction(const struct scorecard *card, int mark, int direction,
                            struct probes *probes)
{
    const ttt_shape shape = card->task.shape;
    const int one_in = 1 + count_lines(shape, direction) / MOST_PROBES;
    int line[TTT_MAX_SIDE];
    int seen = 0;
    for (int cell = 0; cell < cell_count(shape); cell++) {
        if (line_from(shape, cell, direction, line) && seen++ % one_in == 0)
            probe_line(card, line, mark, probes);
    }
}

/* Whether a stencil is k of one of the player's marks, with nothing but dots between them. */
static bool is_plain(const char *stencil, int length, int player, const struct subject *subject)
{
    if (length == 0)
        return false;
    const char mark = stencil[0];
    const char *marks = subject->flattening.marks;
    const bool is_players = (includes(player, TTT_X) && mark == marks[TTT_X]) ||
                            (includes(player, TTT_O) && mark == marks[TTT_O]);
    int count = 0;
    for (int i = 0; i < length; i++) {
        if (stencil[i] == mark)
            count++;
        else if (stencil[i] != '.')
            return false;
    }
    return is_players && stencil[length - 1] == mark && count == subject->shape.k;
}

/* Whether a plain stencil's marks are spaced as those of a line in this direction. */
static bool has_gaps_of(const char *stencil, int length, int direction,
                        const struct subject *subject)
{
    const int step = dots_for(subject, direction) + 1;
    if (length != (subject->shape.k - 1) * step + 1)
        return false;
    for (int i = 0; i < subject->shape.k; i++) {
        if (stencil[i * step] == '.')
            return false;
    }
    return true;
}

/* What the pattern's text shows. It proves something only if every alternative is plain. */
struct gaps {
    bool are_plain;
    bool has_direction[DIRECTIONS];
    bool has_stray; /* some alternative fits no direction */
};

static struct gaps read_gaps(const struct scorecard *card, int player,
                             const struct subject *subject)
{
    struct gaps gaps = {.are_plain = false};
    if (subject->flattening.separator == '\n') /* which a dot may not match */
        return gaps;
    for (struct span body = pattern_body(card->pattern); body.length;) {
        char stencil[TTT_FLAT_SIZE];
        const int length =
            make_stencil(take_alternative(pattern_literal(card->pattern), &body), stencil);
        if (!is_plain(stencil, length, player, subject))
            return gaps;

        bool fits_any = false;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (has_gaps_of(stencil, length, direction, subject))
                gaps.has_direction[direction] = fits_any = true;
        }
        if (!fits_any)
            gaps.has_stray = true;
    }
    gaps.are_plain = true;
    return gaps;
}

static void report_missing_direction(struct report *report, const struct subject *subject,
                                     int direction, bool has_stray)
{
    const char *article = direction == ROW || direction == COLUMN ? "a" : "the";
    const char *name = direction_name(direction);
    const int dots = dots_for(subject, direction);
    if (dots == 0)
        give_reason(report, "It never finds %s %s: no alternative has its marks side by side.",
                    article, name);
    else if (has_stray)
        give_reason(report, "It never finds %s %s, which needs %d dot%s between marks.", article,
                    name, dots, plural((unsigned)dots));
    else
        give_reason(report, "It never finds %s %s: no alternative has %d dot%s between marks.",
                    article, name, dots, plural((unsigned)dots));
}

static void report_misses(struct report *report, const struct scorecard *card, int player,
                          const struct subject *subject)
{
    const struct gaps gaps = read_gaps(card, player, subject);
    for (int direction = 0; direction < count_directions(subject->shape); direction++) {
        struct probes probes = {0};
        if (includes(player, TTT_X))
            probe_direction(card, TTT_X, direction, &probes);
        if (includes(player, TTT_O))
            probe_direction(card, TTT_O, direction, &probes);
        if (probes.missed == 0)
            continue;
        if (probes.missed == probes.tried && gaps.are_plain && !gaps.has_direction[direction])
            report_missing_direction(report, subject, direction, gaps.has_stray);
        else if (!card->task.gravity) /* in which a line can seldom stand alone */
            give_reason(report, "It does not find %s for %c on an otherwise empty board.",
                        name_line(subject->shape, probes.first_missed).text,
                        letter(probes.first_mark));
    }
}

/* ---- Matches that are not lines ---- */

static void report_wrapping(struct report *report, const struct subject *subject, int direction)
{
    give_reason(report,
                "It wraps round the edge: its %s runs off one side of the board and on at the "
                "other.%s",
                direction_name(direction),
                subject->flattening.separator ? "" : " A separator between rows would stop that.");
}

/* For k marks of one player's that are matched but are not a line. */
static void report_spacing(struct report *report, const struct subject *subject, const int *needed,
                           int count)
{
    if (needed[count - 1] - needed[0] == count - 1) { /* only a separator comes between them */
        report_wrapping(report, subject, ROW);
        return;
    }
    const int dots = offset_of(subject, needed[1]) - offset_of(subject, needed[0]) - 1;
    for (int i = 2; i < count; i++) {
        const int other = offset_of(subject, needed[i]) - offset_of(subject, needed[i - 1]) - 1;
        if (other != dots) {
            give_reason(
                report,
                "It matches a bent line: one gap is %d characters and another %d, but a line's "
                "gaps are all the same.",
                dots, other);
            return;
        }
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (dots == dots_for(subject, direction)) {
            report_wrapping(report, subject, direction);
            return;
        }
    }
    give_reason(report, "It matches marks with gaps of %d, and no line has those.", dots);
}

static bool is_matched(void *card, const int *cells)
{
    return match_board(card, cells) == MATCH;
}

/* Erases the marks that a false match can do without, and describes those that are left. */
static void report_false_match(struct report *report, const struct scorecard *card, int player,
                               const struct subject *subject)
{
    const ttt_shape shape = subject->shape;
    int cells[MAX_CELLS];
    int needed[MAX_CELLS];
    int count = 0;
    int owners = NOBODY;
    memcpy(cells, card->scores[player].falsely_matched.cells, board_bytes(shape));
    erase_marks(shape, cells, is_matched, (void *)card);
    for (int cell = 0; cell < cell_count(shape); cell++) {
        if (cells[cell] == TTT_EMPTY)
            continue;
        owners = owners == NOBODY || owners == cells[cell] ? cells[cell] : TTT_ANY;
        needed[count++] = cell;
    }

    if (!count)
        give_reason(report, "It matches even the empty board.");
    else if (players_with_lines(card->task.oracle, shape, cells) != NOBODY)
        give_reason(report, "It matches one of the other player's lines.");
    else if (owners == TTT_ANY)
        give_reason(report, "It matches a mixture of X and O, but a line is all one player's.");
    else if (count < shape.k)
        give_reason(report, "It matches only %d mark%s, but a line needs %d.", count,
                    plural((unsigned)count), shape.k);
    else if (count == shape.k && count > 1)
        report_spacing(report, subject, needed, count);
}

void report_diagnosis(struct report *report, const struct scorecard *card, int player)
{
    const struct score *score = &card->scores[player];
    struct subject subject;
    make_subject(&subject, card->task.shape, pattern_flattening(card->pattern), score->wrong.cells);
    pattern_renew_budget(card->pattern);
    if (report_repairs(report, card, player))
        return;
    if (score->missed)
        report_misses(report, card, player, &subject);
    if (score->false_matches)
        report_false_match(report, card, player, &subject);
}
