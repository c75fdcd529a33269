#include "tool/options/values.h"

#include "tool/input/tokens.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

const char *engine_names(void)
{
    static char names[128];
    for (int i = 0, length = 0; ttt_engine_name(i); i++) {
        length += snprintf(names + length, sizeof names - (size_t)length, "%s%s", i ? ", " : "",
                           ttt_engine_name(i));
    }
    return names;
}

static bool is_named(const char *text, const char *word)
{
    return strcasecmp(text, word) == 0;
}

static bool parse_player(const char *text, int *player)
{
    for (*player = TTT_X; *player <= TTT_ANY; ++*player) {
        if (is_named(text, player_name(*player)))
            return true;
    }
    return false;
}

static bool parse_format(const char *text, enum format *format)
{
    static const char *const names[] = {
        [AS_TEXT] = "text", [AS_CODE] = "code", [AS_JSON] = "json", [AS_SVG] = "svg"};
    for (*format = AS_TEXT; *format <= AS_SVG; ++*format) {
        if (is_named(text, names[*format]))
            return true;
    }
    return false;
}

static bool parse_input(const char *text, struct dialect *dialect)
{
    if (is_named(text, "auto"))
        dialect->input = ANY_FORM;
    else if (is_named(text, "line"))
        dialect->input = LINES_ONLY;
    else if (is_named(text, "grid"))
        dialect->input = GRIDS_ONLY;
    else
        return false;
    return true;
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

static bool take_codes(const char *text, struct options *o)
{
    o->codes_repeat = o->codes_text != NULL;
    if (o->codes_repeat && strcmp(text, o->codes_text) != 0)
        o->codes_differ = true;
    o->codes_text = text;
    o->ends_in_codes = true;
    return parse_codes(text, &o->codes);
}

/* What set_value returns: the words for a good value, unless this one is valid. */
static const char *unless(bool valid, const char *wanted)
{
    return valid ? NULL : wanted;
}

const char *set_value(struct options *o, enum flag flag, const char *text)
{
    switch (flag) {
    case FLAG_SIZE:
        return unless(parse_size(text, &o->dialect.shape), "RxC, each from 1 to the limit of 64");
    case FLAG_LINE_LENGTH:
        return unless(take_count(&text, TTT_MAX_SIDE, &o->dialect.shape.k) && !*text,
                      "a number from 1 to the board's longer side, at most 64");
    case FLAG_MARKS:
        return unless(parse_marks(text, o->dialect.marks), "three different marks, as X,O,EMPTY");
    case FLAG_COLUMNS: return unless(parse_columns(text, &o->dialect), "FROM-TO, counted from 1");
    case FLAG_SEPARATOR:
        return unless(parse_separator(text, &o->separator), "one character, or none");
    case FLAG_RANDOM: return unless(take_number(&text, &o->random) && !*text, "a whole number");
    case FLAG_SEED: return unless(take_number(&text, &o->seed) && !*text, "a whole number");
    case FLAG_FIRST: return unless(parse_player(text, &o->first), "x, o or any");
    case FLAG_PLAYER: return unless(parse_player(text, &o->player), "x, o or any");
    case FLAG_FORMAT: return unless(parse_format(text, &o->format), "a format");
    case FLAG_INPUT: return unless(parse_input(text, &o->dialect), "auto, line or grid");
    case FLAG_OUTPUT: o->output = text; return NULL;
    case FLAG_ENGINE: o->engine = text; return NULL;
    case FLAG_CODES: return unless(take_codes(text, o), "four codes, as X,O,DRAW,UNFINISHED");
    case FLAG_TIMEOUT:
        return unless(parse_seconds(text, &o->timeout), "a number of seconds above 0");
    case FLAG_PATTERN:
    case FLAG_WITH:
    case FLAG_ANSWERS:
    case FLAG_RUN:
        if (o->entry_count == MOST_ENTRIES)
            return "up to the limit of 1,000 values";
        o->entries[o->entry_count++] = (struct entry){flag, text, o->codes};
        o->ends_in_codes = false;
        return NULL;
    default: return NULL; /* the other flags take no value */
    }
}
