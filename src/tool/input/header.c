#include "tool/input/header.h"

#include <ctype.h>
#include <strings.h>

/* Names are alike if they have the same outline: "c1" and "c12" give "a0", and "TL" gives "AA". */
struct outline {
    char text[16];
};

static char outline_of_token(char token)
{
    if (isdigit((unsigned char)token))
        return '0';
    return isupper((unsigned char)token) ? 'A' : 'a';
}

static struct outline outline_of(struct span name)
{
    struct outline outline = {""};
    if (span_has_any(name, " -_."))
        return (struct outline){"several words"}; /* "top-left" is like "middle-right" */
    size_t length = 0;
    for (size_t i = 0; i < name.length && length + 1 < sizeof outline.text; i++) {
        const char sign = outline_of_token(name.text[i]);
        if (sign != '0' || !length || outline.text[length - 1] != '0')
            outline.text[length++] = sign;
    }
    return outline;
}

/* Counts the places where `size` names in a row are alike. */
static void find_cells(struct header *header, struct fields names, int size)
{
    struct outline last = {""};
    int alike = 0;
    int places = 0;
    struct field name;
    for (int i = 0; next_field(&names, &name); i++) {
        const struct outline outline = outline_of(name.value);
        alike = strcmp(outline.text, last.text) == 0 ? alike + 1 : 1;
        last = outline;
        if (alike >= size && name.value.length) {
            places++;
            header->first_cell = i + 1 - size;
        }
    }
    header->names_cells = places == 1;
}

static bool names_notes(struct span name)
{
    static const char *const words[] = {"note", "comment", "remark"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const size_t length = strlen(words[i]);
        if (name.length >= length && strncasecmp(name.text, words[i], length) == 0)
            return true;
    }
    return false;
}

struct header read_header(struct span tokens, ttt_shape shape)
{
    struct header header = {0};
    remove_frame(&tokens);
    const struct fields names = split(tokens, first_separator(tokens, "\t;,| "));
    struct fields rest = names;
    int filled = 0;
    for (struct field name; next_field(&rest, &name);) {
        header.fields++;
        if (!name.value.length)
            continue;
        filled++;
        header.named = header.fields;
        header.has_notes = names_notes(name.value);
    }
    if (names.separator == ' ')
        header.named = 1; /* it is more likely a sentence */
    header.is_full = header.named > 1 && filled >= cell_count(shape);
    find_cells(&header, names, cell_count(shape));
    return header;
}
