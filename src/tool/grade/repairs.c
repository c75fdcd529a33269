#include "tool/grade/repairs.h"

#include "tool/pattern/alternatives.h"
#include "tool/pattern/named.h"

/* How a changed pattern, or the same pattern on another flattening, does for its best player. */
struct retrial {
    bool ran; /* to the end; if not, the rest means nothing */
    unsigned long long wrong, missed;
};

static struct retrial try_repair(const struct task *task, struct supply supply,
                                 const struct literal *literal, struct flattening flattening)
{
    static struct scorecard card;
    struct complaint complaint;
    card =
        (struct scorecard){.task = *task, .pattern = pattern_new(literal, flattening, &complaint)};
    const bool ran = card.pattern && score_boards(&card, &supply);
    const int player = ran ? best_player(&card) : TTT_X;
    pattern_free(card.pattern);
    return (struct retrial){ran, wrong_for(&card, player), card.scores[player].missed};
}

/* ---- The pattern is for another way of flattening ---- */

/* There are many flattenings to try, so each gets only a few hard boards. */
static struct retrial screen(const struct scorecard *card, struct flattening flattening)
{
    struct supply few = supply_for(&card->task);
    few.kind = HARD_BOARDS;
    few.total = hard_total(few.shape) / 16;
    return try_repair(&card->task, few, pattern_literal(card->pattern), flattening);
}

/* If a pattern misses no line on some flattening, it was most likely written for that one. */
static bool fits_better(struct retrial a, struct retrial b)
{
    if (!a.ran || !b.ran)
        return a.ran;
    if ((a.missed == 0) != (b.missed == 0))
        return a.missed == 0;
    return a.wrong < b.wrong;
}

struct candidate {
    struct flattening flattening;
    struct retrial result;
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
        const struct retrial result = screen(card, flattening);
        if (fits_better(result, best->result))
            *best = (struct candidate){flattening, result};
    }
}

/* Tries two letters with each of the usual marks for an empty cell. */
static void try_letters(const struct scorecard *card, const char *letters, struct candidate *best)
{
    const char *given = pattern_flattening(card->pattern).marks;
    const bool is_written_for_given =
        memcmp(letters, given + TTT_X, 2) == 0 &&
        names_character(pattern_body(card->pattern), given[TTT_EMPTY]);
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
static bool report_flattening(struct report *report, const struct scorecard *card, int player)
{
    const struct flattening given = pattern_flattening(card->pattern);
    const struct flattening best = find_best_flattening(card);
    char flags[64];
    describe_flags(given, best, flags);
    if (!*flags)
        return false;
    const struct retrial result =
        try_repair(&card->task, supply_for(&card->task), pattern_literal(card->pattern), best);
    if (!result.ran)
        return false;

    const bool has_other_marks = memcmp(best.marks, given.marks, 3) != 0;
    if (has_other_marks && !names_marks(card, best.marks) && result.wrong > 0)
        return false; /* those marks are only a guess */
    if (result.wrong == 0)
        give_reason(report, "It is right with%s.", flags);
    else if (result.missed == 0 && card->scores[player].missed > 0)
        give_reason(
            report,
            "It is written for%s: with that it misses no line, but falsely matches %s boards.",
            flags, number(result.wrong).text);
    else if (has_other_marks && result.wrong < wrong_for(card, player))
        give_reason(report, "It does better with%s: wrong on %s.", flags,
                    number(result.wrong).text);
    else
        return false;
    return true;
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
    {ALWAYS, "{,", "{0,", "This version of PCRE2 takes {,n} for text. As a count, write {0,n}."},
    {ALWAYS, "\1", "\\1",
     "In that string \\1 is a control code. Double the backslashes, or use a raw string."},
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

/* How much of a pattern to copy as it is: a class, a count, an escape or one byte. */
static size_t length_to_copy(const char *body)
{
    if (*body == '[')
        return strcspn(body, "]");
    if (*body == '{')
        return strcspn(body, "}");
    return *body == '\\' && body[1] ? 2 : 1;
}

/* Mends the slip wherever it is, except in a class, count or escape. False if it is nowhere. */
static bool mend(const struct slip *slip, const char *body, char *mended)
{
    const char *limit = mended + PATTERN_LIMIT - 4;
    bool changed = false;
    while (*body && mended < limit) {
        if (strncmp(body, slip->wrong, strlen(slip->wrong)) == 0) {
            mended = stpcpy(mended, slip->right);
            body += strlen(slip->wrong);
            changed = true;
            continue;
        }
        for (size_t length = length_to_copy(body); length && mended < limit; length--)
            *mended++ = *body++;
    }
    *mended = '\0';
    return changed && !*body;
}

/* The pattern with every repair so far that has helped, and how many boards that gets wrong. */
struct best_repair {
    struct literal literal;
    unsigned long long wrong;
};

static bool keep_if_better(const struct scorecard *card, const struct literal *mended,
                           struct best_repair *best)
{
    const struct retrial result =
        try_repair(&card->task, supply_for(&card->task), mended, pattern_flattening(card->pattern));
    if (!result.ran || result.wrong >= best->wrong)
        return false;
    best->literal = *mended;
    best->wrong = result.wrong;
    return true;
}

bool report_repairs(struct report *report, const struct scorecard *card, int player)
{
    static struct best_repair best;
    static struct literal mended;
    const struct literal *given = pattern_literal(card->pattern);
    if (card->matches == card->boards && has_empty_alternative(given)) {
        give_reason(report, "It has an empty alternative, beside a stray |, and that matches "
                            "everything: even the empty board.");
        return true;
    }

    best.literal = mended = *given;
    best.wrong = wrong_for(card, player);
    remove_anchors(&mended);
    if (describe_anchors(given) && keep_if_better(card, &mended, &best))
        give_reason(report,
                    "The code makes it match only %s, and it does better if it may match anywhere.",
                    describe_anchors(given));

    for (const struct slip *slip = SLIPS; slip < SLIPS + sizeof SLIPS / sizeof *SLIPS; slip++) {
        mended.options = best.literal.options;
        if (applies(slip, best.literal.body, pattern_flattening(card->pattern)) &&
            mend(slip, best.literal.body, mended.body) && keep_if_better(card, &mended, &best))
            give_reason(report, "%s", slip->why);
    }
    return best.wrong == 0 || report_flattening(report, card, player);
}
