#include "cli/values.h"

#include "input/tokens.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const char *const PLAYERS[] = {"x", "o", "any", NULL};
static const char *const FORMATS[] = {
    [TEXT] = "text", [CODE] = "code", [JSON] = "json", [SVG] = "svg", NULL};
static const char *const INPUTS[] = {
    [ANY_FORM] = "auto", [LINES_ONLY] = "line", [GRIDS_ONLY] = "grid", NULL};

const char *engine_names(void)
{
    static char names[128];
    for (int i = 0, length = 0; ttt_engine_name(i); i++) {
        length += snprintf(names + length, sizeof names - (size_t)length, "%s%s", i ? ", " : "",
                           ttt_engine_name(i));
    }
    return names;
}

/* The word's place in the list, or -1. */
static int choose(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(words[i], word) == 0)
            return i;
    }
    return -1;
}

static bool take_number(const char **text, uint64_t *number)
{
    if (!is_one_of(**text, "0123456789"))
        return false;
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

static bool take_count(const char **text, int most, int *count)
{
    uint64_t number = 0;
    if (!take_number(text, &number) || number < 1 || number > (uint64_t)most)
        return false;
    *count = (int)number;
    return true;
}

static bool parse_size(const char *text, ttt_shape *shape)
{
    return take_count(&text, TTT_MAX_SIDE, &shape->rows) && is_one_of(*text++, "xX") &&
           take_count(&text, TTT_MAX_SIDE, &shape->columns) && !*text;
}

static bool parse_columns(const char *text, struct dialect *dialect)
{
    if (!take_count(&text, INT32_MAX, &dialect->from))
        return false;
    dialect->to = dialect->from;
    return !*text || (*text++ == '-' && take_count(&text, INT32_MAX, &dialect->to) && !*text &&
                      dialect->to >= dialect->from);
}

static bool parse_separator(const char *text, char *separator)
{
    *separator = *text;
    if (strcmp(text, "none") == 0)
        *separator = '\0';
    else if (strcmp(text, "\\n") == 0)
        *separator = '\n';
    else
        return strlen(text) <= 1;
    return true;
}

static bool parse_seconds(const char *text, double *seconds)
{
    char *end = NULL;
    *seconds = strtod(text, &end);
    return !*end && *seconds > 0 && *seconds < 1e9;
}

static const char *unless(bool valid, const char *wanted)
{
    return valid ? NULL : wanted;
}

const char *set_value(struct options *o, enum flag flag, const char *text)
{
    switch (flag) {
    case SIZE:
        return unless(parse_size(text, &o->dialect.shape), "RxC, each from 1 to the limit of 64");
    case K:
        return unless(take_count(&text, TTT_MAX_SIDE, &o->dialect.shape.k) && !*text,
                      "a number from 1 to the board's longer side, at most 64");
    case MARKS:
        return unless(parse_marks(text, o->dialect.marks), "three different marks, as X,O,EMPTY");
    case COLUMNS: return unless(parse_columns(text, &o->dialect), "FROM-TO, counted from 1");
    case SEPARATOR: return unless(parse_separator(text, &o->separator), "one character, or none");
    case RANDOM:
    case SEED:
        return unless(take_number(&text, flag == SEED ? &o->seed : &o->random) && !*text,
                      "a whole number");
    case FIRST:
    case PLAYER:
        *(flag == FIRST ? &o->first : &o->player) = TTT_X + choose(PLAYERS, text);
        return unless(choose(PLAYERS, text) >= 0, "x, o or any");
    case FORMAT:
        o->format = choose(FORMATS, text) < 0 ? TEXT : (unsigned)choose(FORMATS, text);
        return unless(choose(FORMATS, text) >= 0, "a format");
    case INPUT:
        o->dialect.input = choose(INPUTS, text) < 0 ? ANY_FORM : (unsigned)choose(INPUTS, text);
        return unless(choose(INPUTS, text) >= 0, "auto, line or grid");
    case ENGINE: o->engine = text; return NULL;
    case CODES: return unless(parse_codes(text, &o->codes), "four codes, as X,O,DRAW,UNFINISHED");
    case TIMEOUT: return unless(parse_seconds(text, &o->timeout), "a number of seconds above 0");
    case PATTERN:
    case WITH:
    case ANSWERS:
    case RUN:
        if (o->entry_count == MOST_ENTRIES)
            return "up to the limit of 1,000 values";
        o->entries[o->entry_count++] = (struct entry){flag, text};
        return NULL;
    default: o->output = text; return NULL;
    }
}
