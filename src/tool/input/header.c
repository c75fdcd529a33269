#include "tool/input/header.h"

#include <ctype.h>

/*
 * Names are alike if they are of one family. Within it, each stands for a spot on the board:
 *
 *     name     top-right   c7    b2    g    cell_1_2
 *     major        0       'c'   'b'   'g'     1
 *     minor        2        7     2     0      2
 */
struct spot {
    unsigned family;
    int major, minor;
};

enum { NO_FAMILY, COMPASS, LETTER, LETTER_AND_NUMBER, FIRST_STEM };

/* A name in lower case. Longer ones are cut short. */
struct name {
    char text[48];
};

static struct name name_of(struct span tokens)
{
    struct name name = {""};
    for (size_t i = 0; i < tokens.length && i + 1 < sizeof name.text; i++)
        name.text[i] = (char)tolower((unsigned char)tokens.text[i]);
    return name;
}

/* "TL", "nw", "top-left" or "center". */
static struct spot spot_on_compass(const char *name)
{
    static const char *const codes[] = {"tl ul nw",  "tm tc um uc t n", "tr ur ne",
                                        "ml cl l w", "mm mc cm cc m c", "mr cr r e",
                                        "bl ll sw",  "bm bc lm lc b s", "br lr se"};
    for (int i = 0; i < 9; i++) {
        if (span_is_listed(span_of(name), codes[i]))
            return (struct spot){COMPASS, i / 3, i % 3};
    }
    const bool top = strstr(name, "top") || strstr(name, "upper") || strstr(name, "north");
    const bool bottom = strstr(name, "bot") || strstr(name, "lower") || strstr(name, "south");
    const bool left = strstr(name, "left") || strstr(name, "west");
    const bool right = strstr(name, "right") || strstr(name, "east");
    if (!top && !bottom && !left && !right && !strstr(name, "mid") && !strstr(name, "cent"))
        return (struct spot){NO_FAMILY, 0, 0};
    return (struct spot){COMPASS, 1 - top + bottom, 1 - left + right};
}

/* "g", "b2", "7" or "cell_1_2". All that is not a number is the stem, which gives the family. */
static struct spot spot_in_sequence(const char *name)
{
    struct spot spot = {FIRST_STEM, 0, 0};
    int numbers = 0;
    for (const char *c = name; *c; c++) {
        if (!isdigit((unsigned char)*c)) {
            spot.family = spot.family * 31 + (unsigned char)*c;
        } else if (c > name && isdigit((unsigned char)c[-1])) {
            spot.minor = spot.minor % 100000 * 10 + *c - '0';
        } else {
            spot = (struct spot){spot.family, spot.minor, *c - '0'};
            numbers++;
        }
    }
    if (isalpha((unsigned char)*name) && !name[1 + strspn(name + 1, "0123456789")])
        return (struct spot){numbers ? LETTER_AND_NUMBER : LETTER, *name, spot.minor};
    return numbers ? spot : (struct spot){NO_FAMILY, 0, 0};
}

static bool are_alike_and_differ(const struct spot *spots, int count)
{
    for (int i = 0; i < count; i++) {
        if (spots[i].family == NO_FAMILY || spots[i].family != spots->family)
            return false;
        for (int j = 0; j < i; j++) {
            if (spots[j].major == spots[i].major && spots[j].minor == spots[i].minor)
                return false;
        }
    }
    return true;
}

static bool is_to_the_right(struct spot from, struct spot to)
{
    const bool has_letters = to.family == LETTER || to.family == LETTER_AND_NUMBER;
    return (to.major == from.major && to.minor > from.minor) ||
           (to.minor == from.minor && to.major > from.major && has_letters);
}

/* A letter may name a row, as in a1 a2 a3 b1; or a column, as in a1 b1 c1 a2 and in chess. */
static bool is_below(struct spot from, struct spot to)
{
    return (to.minor == from.minor && to.major > from.major) ||
           (to.major == from.major && to.family == LETTER_AND_NUMBER);
}

static bool go_row_by_row(const struct spot *spots, ttt_shape shape)
{
    for (int i = 1; i < cell_count(shape); i++) {
        const bool wraps = i % shape.columns == 0 && spots[i].major != spots[i - 1].major &&
                           (spots[i].minor != spots[i - 1].minor || shape.columns == 1);
        if (wraps ? !is_below(spots[i - shape.columns], spots[i])
                  : !is_to_the_right(spots[i - 1], spots[i]))
            return false;
    }
    return true;
}

static void find_cells(struct header *header, struct fields names, ttt_shape shape,
                       struct spot (*spot_of)(const char *name))
{
    struct spot spots[MAX_CELLS + SPARE_FIELDS];
    const int size = cell_count(shape);
    struct field name;
    for (int i = 0; i < size + SPARE_FIELDS && next_field(&names, &name); i++) {
        spots[i] = spot_of(name_of(name.value).text);
        const int start = i + 1 - size;
        if (start < 0 || !are_alike_and_differ(spots + start, size))
            continue;
        if (go_row_by_row(spots + start, shape)) {
            header->places++;
            header->start = start;
        }
        header->names_cells = header->is_sure = true;
    }
}

struct header read_header(const struct lexer *in, struct span tokens)
{
    const struct span line = strip_end(strip_start(tokens, " "), " ");
    const bool is_framed = remove_frame(&tokens);
    struct header header = {.separator = first_separator(line, is_framed ? "|" : SEPARATORS " ")};
    const struct fields names = split(tokens, header.separator);
    int filled = 0;
    struct fields rest = names;
    for (struct field field; next_field(&rest, &field);) {
        const struct name name = name_of(field.value);
        header.fields++;
        filled += field.value.length > 0;
        header.is_sure |= span_is_listed(span_of(name.text), "board answer");
        if (strcmp(name.text, "answer") == 0)
            header.answer = header.answer ? -1 : header.fields;
    }
    if (cell_count(in->dialect->shape) > 1) {
        find_cells(&header, names, in->dialect->shape, spot_on_compass);
        find_cells(&header, names, in->dialect->shape, spot_in_sequence);
    }
    if (header.is_sure || is_framed || (filled > 1 && header.separator != ' '))
        header.line = in->line.number;
    return header;
}

struct label find_answer(const struct lexer *in, const struct header *header, struct span line,
                         struct fields after)
{
    /* Under "board,answer" the next field will do, which lets an array have commas unquoted. */
    struct field field;
    if (header->answer > 0 && (header->fields > 2 || header->answer < header->fields)) {
        remove_frame(&line);
        struct fields fields = split(line, header->separator);
        if (count_fields(fields) != header->fields)
            return (struct label){text_of(in, line), UNLIKE_HEADER};
        for (int i = 0; i < header->answer; i++)
            next_field(&fields, &field);
        return (struct label){label_of(in, &field, false), NO_FAULT};
    }

    const struct span all = text_of(in, trim(after.rest));
    if (!next_field(&after, &field))
        return (struct label){NO_LABEL, NO_ANSWER};
    if (!after.done)
        return (struct label){all, SEVERAL_ANSWERS};
    return (struct label){label_of(in, &field, false), NO_FAULT};
}
