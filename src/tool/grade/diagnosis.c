#include "tool/grade/diagnosis.h"

#include "tool/base/escape.h"
#include "tool/game/line.h"
#include "tool/pattern/parts.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 2, 3))) static void add_reason(struct diagnosis *d,
                                                             const char *format, ...)
{
    struct phrase *reason = &d->reasons[d->count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason->text, sizeof reason->text, format, arguments);
    va_end(arguments);
}

/* How a changed pattern, or the same pattern on another flattening, does for its best player. */
struct fit {
    bool ran; /* to the end; if not, the rest means nothing */
    unsigned long long wrong, missed;
};

static struct fit measure_fit(const struct scorecard *original, struct supply supply,
                              const struct literal *literal, struct flattening flattening)
{
    static struct scorecard card;
    struct complaint complaint;
    card = (struct scorecard){.game = original->game,
                              .pattern = pattern_new(literal, flattening, &complaint),
                              .given_player = original->given_player};
    if (card.pattern)
        pattern_share_budget(card.pattern, original->pattern);
    const bool ran = card.pattern && score_boards(&card, supply, INFINITY);
    const int player = ran ? best_player(&card) : TTT_X;
    pattern_free(card.pattern);
    return (struct fit){ran, wrong_for(&card, player), card.scores[player].missed};
}

/* ---- It is for another way of flattening ---- */

/* There are many flattenings to try, so each gets only a few of the sample's boards. */
static struct fit screen(const struct scorecard *card, struct flattening flattening)
{
    const struct supply few = {
        .game = card->game, .kind = SAMPLE, .total = sample_size(card->game.shape) / 16};
    return measure_fit(card, few, pattern_literal(card->pattern), flattening);
}

/* If a pattern misses no line on some flattening, it was most likely written for that one. */
static bool fits_better(struct fit a, struct fit b)
{
    if (!a.ran || !b.ran)
        return a.ran;
    if ((a.missed == 0) != (b.missed == 0))
        return a.missed == 0;
    return a.wrong < b.wrong;
}

struct candidate {
    struct flattening flattening;
    struct fit result;
};

/* Whether the pattern names either player's mark. */
static bool names_marks(const struct scorecard *card, const char *marks)
{
    return names_character(pattern_body(card->pattern), marks[TTT_X]) ||
           names_character(pattern_body(card->pattern), marks[TTT_O]);
}

/* A pattern that names the separator was written for it, unless that character is also a mark. */
static bool may_change_separator(const struct scorecard *card, const char *marks)
{
    const char given = pattern_flattening(card->pattern).separator;
    return !names_character(pattern_body(card->pattern), given) || memchr(marks, given, 3);
}

/* Tries some marks with the separator that was given, a dash, a comma and none. */
static void try_separators(const struct scorecard *card, const char *marks, struct candidate *best)
{
    const struct flattening given = pattern_flattening(card->pattern);
    const char separators[] = {given.separator, '-', ',', '\0'};
    const size_t count = may_change_separator(card, marks) ? sizeof separators : 1;
    for (size_t i = 0; i < count; i++) {
        const struct flattening flattening = {{marks[0], marks[1], marks[2]}, separators[i]};
        const struct fit result = screen(card, flattening);
        if (fits_better(result, best->result))
            *best = (struct candidate){flattening, result};
    }
}

/* Tries two letters with each of the usual marks for an empty cell. */
static void try_letters(const struct scorecard *card, const char *letters, struct candidate *best)
{
    const struct flattening given = pattern_flattening(card->pattern);
    const bool is_written_for_given =
        memcmp(letters, given.marks + TTT_X, 2) == 0 &&
        names_character(pattern_body(card->pattern), given.marks[TTT_EMPTY]);
    for (const char *empty = "_-. "; *empty && !is_written_for_given; empty++)
        try_separators(card, (char[]){*empty, letters[0], letters[1]}, best);
}

/* Tries the given marks and any others that the pattern names, or X and O if it names none. */
static struct flattening find_best_flattening(const struct scorecard *card)
{
    static const char *const other_letters[] = {"xo", "RY", "BW"};
    const struct span body = pattern_body(card->pattern);
    const struct flattening given = pattern_flattening(card->pattern);
    struct candidate best = {given, {.ran = false}};
    try_separators(card, given.marks, &best);
    if (names_marks(card, "012") && memcmp(given.marks, "012", 3) != 0)
        try_separators(card, "012", &best);
    if (names_marks(card, "_XO") || !names_marks(card, given.marks))
        try_letters(card, "XO", &best);
    for (size_t i = 0; i < sizeof other_letters / sizeof *other_letters; i++) {
        if (span_has_any(body, other_letters[i]))
            try_letters(card, other_letters[i], &best);
    }
    return best.flattening;
}

static void describe_flags(struct flattening from, struct flattening to, char *text)
{
    const char *quotes = is_one_of(to.marks[TTT_EMPTY], " .") ? "'" : "";
    *text = '\0';
    if (memcmp(from.marks, to.marks, 3) != 0)
        text += sprintf(text, " --marks %s%c,%c,%c%s", quotes, to.marks[TTT_X], to.marks[TTT_O],
                        to.marks[TTT_EMPTY], quotes);
    if (from.separator != to.separator)
        sprintf(text, " --separator %s", to.separator ? (char[]){to.separator, 0} : "none");
}

/* Returns whether it found another flattening worth naming. */
static bool note_flattening(struct diagnosis *d, const struct scorecard *card, int player)
{
    const struct flattening given = pattern_flattening(card->pattern);
    const struct flattening best = find_best_flattening(card);
    char flags[64];
    describe_flags(given, best, flags);
    if (!*flags)
        return false;
    const struct fit result =
        measure_fit(card, supply_for(&card->game), pattern_literal(card->pattern), best);
    if (!result.ran)
        return false;

    const bool has_other_marks = memcmp(best.marks, given.marks, 3) != 0;
    if (has_other_marks && !names_marks(card, best.marks) && result.wrong > 0)
        return false; /* those marks are only a guess */
    if (result.wrong == 0)
        d->advice = phrase("It is right with%s.", flags);
    else if (result.missed == 0 && card->scores[player].missed > 0)
        d->advice = phrase(
            "It is written for%s: with that it misses no line, but falsely matches %s boards.",
            flags, number(result.wrong).text);
    else if (has_other_marks && result.wrong < wrong_for(card, player))
        d->advice = phrase("It does better with%s: wrong on %s.", flags, number(result.wrong).text);
    return *d->advice.text != '\0';
}

/* ---- It has a slip of the pen ---- */

static const struct slip {
    enum { ALWAYS, DIGITS_WITH_SEPARATOR, EMPTY_IS_0, NO_BACKSLASH } when; /* see `applies` */
    const char *wrong, *right, *why;
} SLIPS[] = {
    {ALWAYS, "\u2026", "...", "It has the one character \u2026 where three dots are meant."},
    {ALWAYS, " ", "", "It has a stray space, which must be matched like any other character."},
    {ALWAYS, "\n", "", "It has a line end, which must be matched like any other character."},
    {DIGITS_WITH_SEPARATOR, "\\d", ".",
     "\\d cannot cross the separator between rows, as a dot can."},
    {DIGITS_WITH_SEPARATOR, "\\w", ".",
     "\\w cannot cross the separator between rows, as a dot can."},
    {DIGITS_WITH_SEPARATOR, "[012]", ".",
     "[012] cannot cross the separator between rows, as a dot can."},
    {DIGITS_WITH_SEPARATOR, "[0-2]", ".",
     "[0-2] cannot cross the separator between rows, as a dot can."},
    {DIGITS_WITH_SEPARATOR, "[0-9]", ".",
     "[0-9] cannot cross the separator between rows, as a dot can."},
    {EMPTY_IS_0, "0", ".", "A 0 asks for an empty cell, where a dot would take any character."},
    {NO_BACKSLASH, "1", "\\1",
     "It captures a mark and never refers back to it. If it had \\1 in it, the backslashes have "
     "been lost: put the pattern in single quotes."},
};

static bool applies(const struct slip *slip, const char *body, struct flattening flattening)
{
    switch (slip->when) {
    case DIGITS_WITH_SEPARATOR:
        return memcmp(flattening.marks, "012", 3) == 0 &&
               is_one_of(flattening.separator, "-,;|/ \n");
    case EMPTY_IS_0: return flattening.marks[TTT_EMPTY] == '0';
    case NO_BACKSLASH: return strstr(body, "([") && !strchr(body, '\\');
    default: return true;
    }
}

/* Mends the slip wherever a part starts with it, and so not inside a class. False if none does. */
static bool mend(const struct slip *slip, const char *body, char mended[PATTERN_LIMIT + 1])
{
    size_t length = 0;
    bool changed = false;
    for (struct span rest = span_of(body); rest.length;) {
        struct span piece = span_of(slip->right);
        if (span_starts(rest, slip->wrong)) {
            rest = span_after(rest, strlen(slip->wrong));
            changed = true;
        } else {
            piece = take_part(&rest).text;
        }
        if (length + piece.length > PATTERN_LIMIT)
            return false;
        memcpy(mended + length, piece.text, piece.length);
        length += piece.length;
    }
    mended[length] = '\0';
    return changed;
}

/* The pattern with every repair so far that has helped, and how many boards that gets wrong. */
struct best_repair {
    struct literal literal;
    unsigned long long wrong;
};

static bool keep_if_better(const struct scorecard *card, const struct literal *mended,
                           struct best_repair *best)
{
    const struct fit result =
        measure_fit(card, supply_for(&card->game), mended, pattern_flattening(card->pattern));
    if (!result.ran || result.wrong >= best->wrong)
        return false;
    best->literal = *mended;
    best->wrong = result.wrong;
    return true;
}

/*
 * Names each slip whose mending helps. Returns true if no other reason should be given: either the
 * pattern is then right, or it seems to be written for other --marks or --separator.
 */
static bool note_repairs(struct diagnosis *d, const struct scorecard *card, int player)
{
    static struct best_repair best;
    static struct literal mended;
    const struct literal *given = pattern_literal(card->pattern);
    if (card->matches == card->boards && has_empty_alternative(given)) {
        add_reason(d, "It has an empty alternative, beside a stray |, and that matches "
                      "everything: even the empty board.");
        return true;
    }

    best.literal = mended = *given;
    best.wrong = wrong_for(card, player);
    remove_stickiness(&mended);
    if (is_sticky(given) && keep_if_better(card, &mended, &best))
        add_reason(d, "The flag y makes it match only at the start of the string, and it "
                      "does better if it may match anywhere.");

    for (const struct slip *slip = SLIPS; slip < SLIPS + sizeof SLIPS / sizeof *SLIPS; slip++) {
        mended.options = best.literal.options;
        if (applies(slip, best.literal.body, pattern_flattening(card->pattern)) &&
            mend(slip, best.literal.body, mended.body) && keep_if_better(card, &mended, &best))
            add_reason(d, "%s", slip->why);
    }
    return best.wrong == 0 || note_flattening(d, card, player);
}

/* ---- It misses lines ---- */

/* How it does on the lines of one direction, each alone on the board. */
struct misses {
    int tried, missed;
    struct lone_line first; /* of X's that it misses, or else of O's */
};

static bool count_miss(void *context, const struct lone_line *lone)
{
    struct misses *misses = context;
    misses->tried++;
    if (!lone->is_matched) {
        if (misses->missed == 0 || lone->player < misses->first.player)
            misses->first = *lone;
        misses->missed++;
    }
    return true;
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

static void note_missing_direction(struct diagnosis *d, const struct subject *subject,
                                   int direction, bool has_stray)
{
    const char *article = direction == ROW || direction == COLUMN ? "a" : "the";
    const char *name = direction_name(direction);
    const int dots = dots_for(subject, direction);
    if (dots == 0)
        add_reason(d, "It never finds %s %s: no alternative has its marks side by side.", article,
                   name);
    else if (has_stray)
        add_reason(d, "It never finds %s %s, which needs %d dot%s between marks.", article, name,
                   dots, plural((unsigned)dots));
    else
        add_reason(d, "It never finds %s %s: no alternative has %d dot%s between marks.", article,
                   name, dots, plural((unsigned)dots));
}

static void note_misses(struct diagnosis *d, const struct scorecard *card, int player,
                        const struct subject *subject)
{
    enum { LINES_TRIED = 64 }; /* of a large board's, about this many are tried in each direction */
    const ttt_shape shape = subject->shape;
    const struct gaps gaps = read_gaps(card, player, subject);
    for (int direction = 0; direction < count_directions(shape); direction++) {
        const int one_in = 1 + count_lines(shape, direction) / LINES_TRIED;
        const struct line_choice choice = {shape, direction, one_in, player};
        struct misses misses = {0};
        const bool is_complete = try_lone_lines(card->pattern, choice, count_miss, &misses);
        if (misses.missed == 0)
            continue;
        const bool misses_all = is_complete && misses.missed == misses.tried;
        if (misses_all && gaps.are_plain && !gaps.has_direction[direction])
            note_missing_direction(d, subject, direction, gaps.has_stray);
        else if (!card->game.gravity) /* in which a line can seldom stand alone */
            add_reason(d, "It does not find %s for %c on an otherwise empty board.",
                       name_line(shape, misses.first.line).text, letter(misses.first.player));
    }
}

/* ---- It matches marks that are not a line ---- */

static void note_wrapping(struct diagnosis *d, const struct subject *subject, int direction)
{
    add_reason(d,
               "It wraps round the edge: its %s runs off one side of the board and on at the "
               "other.%s",
               direction_name(direction),
               subject->flattening.separator ? "" : " A separator between rows would stop that.");
}

/* For k marks of one player's that are matched but are not a line. */
static void note_spacing(struct diagnosis *d, const struct subject *subject, const int *needed,
                         int count)
{
    if (needed[count - 1] - needed[0] == count - 1) { /* only a separator comes between them */
        note_wrapping(d, subject, ROW);
        return;
    }
    const int dots = offset_of(subject, needed[1]) - offset_of(subject, needed[0]) - 1;
    for (int i = 2; i < count; i++) {
        const int other = offset_of(subject, needed[i]) - offset_of(subject, needed[i - 1]) - 1;
        if (other != dots) {
            add_reason(
                d,
                "It matches a bent line: one gap is %d characters and another %d, but a line's "
                "gaps are all the same.",
                dots, other);
            return;
        }
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (dots == dots_for(subject, direction)) {
            note_wrapping(d, subject, direction);
            return;
        }
    }
    add_reason(d, "It matches marks with gaps of %d, and no line has those.", dots);
}

static bool is_matched(void *context, const int *cells)
{
    const struct scorecard *card = context;
    return match_board(card->pattern, card->game.shape, cells) == MATCH;
}

/* Erases the marks that a false match can do without, and describes those that are left. */
static void note_false_match(struct diagnosis *d, const struct scorecard *card, int player,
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
        add_reason(d, "It matches even the empty board.");
    else if (players_with_lines(card->game.oracle, shape, cells) != NOBODY)
        add_reason(d, "It matches one of the other player's lines.");
    else if (owners == TTT_ANY)
        add_reason(d, "It matches a mixture of X and O, but a line is all one player's.");
    else if (count < shape.k)
        add_reason(d, "It matches only %d mark%s, but a line needs %d.", count,
                   plural((unsigned)count), shape.k);
    else if (count == shape.k && count > 1)
        note_spacing(d, subject, needed, count);
}

void diagnose(const struct scorecard *card, int player, struct diagnosis *d)
{
    const struct score *score = &card->scores[player];
    struct subject subject;
    make_subject(&subject, card->game.shape, pattern_flattening(card->pattern), score->wrong.cells);

    /* These are quick, so they are found first. The search for repairs may use up the budget. */
    struct diagnosis faults = {.count = 0};
    if (score->missed)
        note_misses(&faults, card, player, &subject);
    if (score->false_matches)
        note_false_match(&faults, card, player, &subject);
    /* A match that ran away looks like a miss, so then these faults are not to be trusted. */
    const bool was_stopped = *pattern_complaint(card->pattern)->message != '\0';

    if (note_repairs(d, card, player) || was_stopped)
        return;
    for (int i = 0; i < faults.count; i++)
        d->reasons[d->count++] = faults.reasons[i];
}
