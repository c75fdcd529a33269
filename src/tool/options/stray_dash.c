#include "tool/options/stray_dash.h"

#include "tool/base/span.h"

#include <unistd.h>

/* What would be the flag's name, in --name=value. */
static struct span name_in(const char *word)
{
    return (struct span){word, strcspn(word, "=")};
}

const char *could_be_input(const char *word, ttt_shape shape)
{
    if (access(word, F_OK) == 0)
        return "a file";
    const struct span cells = {word, (size_t)cell_count(shape)}; /* a label may follow them */
    /* Beside its dashes, a board has only two different letters: one for each player. */
    if (name_in(word).length >= cells.length && count_different_letters(cells) <= 2)
        return "a board";
    return NULL;
}

bool could_be_pattern(const char *word)
{
    const struct span name = name_in(word);
    const bool has_pattern_signs = span_has_any(name, ".|?*+([{\\^$");
    const bool is_marks = span_is_all(name, "-012xXoO") && strip_start(name, "-").length > 1;
    return has_pattern_signs || is_marks;
}
