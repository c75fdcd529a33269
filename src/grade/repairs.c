#include "grade/repairs.h"

#include "pattern/parts.h"
#include "text/paint.h"

#include <limits.h>

static struct grade variant; /* the last that was tried */

/* How many boards a variant of the pattern gets wrong: of all, or for a `screening` of a few. */
static unsigned long long count_wrong(const struct grade *original, const struct literal *literal,
                                      struct flattening flattening, bool screening)
{
    struct complaint complaint;
    variant = (struct grade){.task = original->task,
                             .pattern = pattern_new(literal, flattening, &complaint)};
    struct supply supply = supply_for(&variant.task);
    if (screening) {
        supply.kind = HARD;
        supply.total = hard_total(supply.shape) / 16;
    }
    const bool done = variant.pattern && grade_boards(&variant, &supply) <= MATCH;
    pattern_free(variant.pattern);
    return done ? wrong_for(&variant, best_player(&variant)) : ULLONG_MAX;
}

/* ---- The pattern is for another way of flattening ---- */

/* Lower is better. A pattern that misses no line is most likely written for that flattening. */
static unsigned long long rank(const struct grade *grade, struct flattening flattening)
{
    const unsigned long long wrong =
        count_wrong(grade, pattern_literal(grade->pattern), flattening, true);
    return wrong < ULLONG_MAX && variant.scores[best_player(&variant)].missed ? wrong + MOST_LISTED
                                                                              : wrong;
}

static void describe_flags(struct flattening from, struct flattening to, char *text)
{
    *text = '\0';
    if (memcmp(from.marks, to.marks, 3) != 0)
        text += sprintf(text, " --marks %c,%c,%c", to.marks[TTT_X], to.marks[TTT_O],
                        to.marks[TTT_EMPTY]);
    if (from.separator != to.separator)
        sprintf(text, " --separator %s", to.separator ? (char[]){to.separator, 0} : "none");
}

static bool print_flattening(const struct grade *grade, int player)
{
    static const char marks[][4] = {"012", "_XO", "_xo", "_RY", "_BW"};
    static const char separators[] = "-,";
    const struct literal *literal = pattern_literal(grade->pattern);
    const struct flattening given = pattern_flattening(grade->pattern);
    struct flattening best = given;
    unsigned long long fewest = rank(grade, given);
    for (size_t m = 0; m <= sizeof marks / sizeof *marks; m++) {
        struct flattening other = given;
        if (m && !strpbrk(literal->body, marks[m - 1] + 1))
            continue;
        memcpy(other.marks, m ? marks[m - 1] : given.marks, 3);
        for (size_t s = 0; s <= sizeof separators; s++) {
            other.separator = *(s ? separators + s - 1 : &given.separator);
            const unsigned long long wrong = rank(grade, other);
            if (wrong < fewest) {
                fewest = wrong;
                best = other;
            }
        }
    }

    char flags[64];
    describe_flags(given, best, flags);
    const unsigned long long wrong = *flags ? count_wrong(grade, literal, best, false) : ULLONG_MAX;

    const bool is_better =
        wrong < wrong_for(grade, player) && memcmp(best.marks, given.marks, 3) != 0;
    const bool misses_none = wrong < ULLONG_MAX && grade->scores[player].missed &&
                             !variant.scores[best_player(&variant)].missed;
    if (!wrong)
        say("It is right with%s.", flags);
    else if (misses_none)
        say("It is written for%s: with that it misses no line, but falsely matches %s boards.",
            flags, number(wrong).text);
    else if (is_better)
        say("It does better with%s: wrong on %s.", flags, number(wrong).text);
    return !wrong || misses_none || is_better;
}

/* ---- It has a slip of the pen ---- */

static const struct slip {
    enum { ALWAYS, DIGITS_PARTED, EMPTY_IS_0, NO_BACKSLASH } when;
    const char *wrong, *right, *why;
} SLIPS[] = {
    {ALWAYS, "\u2026", "...", "It has the one character \u2026 where three dots are meant."},
    {ALWAYS, " ", "", "It has a stray space, which must be matched like any other character."},
    {ALWAYS, "\n", "", "It has a line end, which must be matched like any other character."},
    {DIGITS_PARTED, "\\d", ".", "\\d cannot cross the separator between rows, as a dot can."},
    {DIGITS_PARTED, "\\w", ".", "\\w cannot cross the separator between rows, as a dot can."},
    {DIGITS_PARTED, "[012]", ".", "[012] cannot cross the separator between rows, as a dot can."},
    {DIGITS_PARTED, "[0-2]", ".", "[0-2] cannot cross the separator between rows, as a dot can."},
    {DIGITS_PARTED, "[0-9]", ".", "[0-9] cannot cross the separator between rows, as a dot can."},
    {EMPTY_IS_0, "0", ".", "A 0 asks for an empty cell, where a dot would take any character."},
    {ALWAYS, "\1", "\\1",
     "In that string \\1 is a control code. Double the backslashes, or use a raw string."},
    {NO_BACKSLASH, "1", "\\1",
     "It captures a mark and never refers back to it. If it had \\1 in it, the backslashes have "
     "been lost: put the pattern in single quotes."},
};

static bool applies(const struct slip *slip, const char *body, struct flattening flattening)
{
    if (slip->when == NO_BACKSLASH)
        return strstr(body, "([") && !strchr(body, '\\');
    if (slip->when == DIGITS_PARTED)
        return is_one_of(flattening.separator, "-,;|/ \n") &&
               memcmp(flattening.marks, "012", 3) == 0;
    return slip->when != EMPTY_IS_0 || flattening.marks[TTT_EMPTY] == '0';
}

/* Replaces it wherever it stands outside a class, a count or an escape. False if it does nowhere.
 */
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
        size_t length = *body == '['   ? strcspn(body, "]")
                        : *body == '{' ? strcspn(body, "}")
                                       : 1U + (*body == '\\' && body[1]);
        for (; length && mended < limit; length--)
            *mended++ = *body++;
    }
    *mended = '\0';
    return changed && !*body;
}

static bool has_empty_alternative(struct span body)
{
    for (;;) {
        const struct span alternative = take_alternative(&body);
        if (!alternative.length)
            return true;
        if (!body.length)
            return span_end(alternative) < body.text;
    }
}

bool print_repairs(const struct grade *grade, int player)
{
    static struct literal best;
    static struct literal mended;
    const struct flattening flattening = pattern_flattening(grade->pattern);
    if (has_empty_alternative(pattern_body(grade->pattern)) && grade->matches == grade->boards) {
        say("It has an empty alternative, beside a stray |, and that matches everything: even the "
            "empty board.");
        return true;
    }

    best = *pattern_literal(grade->pattern);
    unsigned long long fewest = wrong_for(grade, player);
    for (const struct slip *slip = SLIPS; slip < SLIPS + sizeof SLIPS / sizeof *SLIPS; slip++) {
        mended.options = best.options;
        if (!applies(slip, best.body, flattening) || !mend(slip, best.body, mended.body))
            continue;
        const unsigned long long wrong = count_wrong(grade, &mended, flattening, false);
        if (wrong < fewest) {
            say("%s", slip->why);
            fewest = wrong;
            best = mended;
        }
    }
    return !fewest || print_flattening(grade, player);
}
