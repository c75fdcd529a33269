#include "input/records.h"

#include "input/comments.h"
#include "input/guess.h"
#include "input/tokens.h"

void records_begin(struct records *r, struct reading in)
{
    r->in = in;
    r->unbracketed.in = r->brackets.nesting.in = &r->in;
}

/* The line without its comment, unless that is the first field of a table's row, or hides one. */
static struct span choose_text(struct records *r, struct span line)
{
    const struct span text = without_comment(&r->in.dialect->marks, line);
    const struct span comment = span_after(line, text.length);
    if (!comment.length || !may_be_field(comment) ||
        find_board(&r->unbracketed, text).outcome == FOUND)
        return text;

    const struct finding finding = find_board(&r->unbracketed, line);
    if (finding.outcome != NO_BOARD)
        return finding.layout.start > 0 || trim(text).length ? line : text;
    const char *second = memchr(comment.text, main_separator(line), comment.length);
    const bool is_damaged =
        second && *second != ' ' && !span_has(span_between(comment.text, second), ' ') &&
        guess_board(r->in.dialect, span_between(second + 1, span_end(line))).has_rows;
    return is_damaged ? line : text;
}

static bool holds_board(struct records *r, struct span text)
{
    const struct finding finding = find_board(&r->unbracketed, text);
    return finding.outcome != NO_BOARD && !finding.blank;
}

/* Where the line's array begins, unless it is only part of a label beside a board. */
static const char *choose_array(struct records *r, struct span text)
{
    const char *array = find_array(&r->in.dialect->marks, text);
    if (!array || array == trim(text).text)
        return array;
    const char *after = span_end(text);
    while (after > array && !is_one_of(after[-1], "]})"))
        after--;
    const bool in_table = holds_board(r, span_between(text.text, array)) ||
                          (after > array && holds_board(r, span_between(after, span_end(text))));
    return in_table ? NULL : array;
}

struct span records_read(struct records *r, const struct line *line)
{
    struct reading *in = &r->in;
    const struct span nothing = span_after(line->text, line->text.length);
    enter_line(in, line);
    if (line->offset)
        return r->in_long_array ? brackets_read(&r->brackets, line->text) : nothing;

    r->has_text = r->has_text || trim(line->text).length;
    const struct span text = choose_text(r, line->text);
    const bool is_comment = text.length < line->text.length && !trim(text).length;
    if (brackets_are_open(&r->brackets) && !is_comment &&
        brackets_are_cut_short(&r->brackets, text,
                               find_board(&r->unbracketed, text).outcome == FOUND))
        brackets_end(&r->brackets);

    const char *array = brackets_are_open(&r->brackets) ? line->text.text : choose_array(r, text);
    r->in_long_array = array != NULL;
    if (array) {
        end_block(&r->unbracketed);
        return brackets_read(&r->brackets, span_between(array, span_end(line->text)));
    }
    if (line->unfinished && text.length == line->text.length) {
        end_block(&r->unbracketed);
        deliver_error(in, place_of(in, text.text), TOO_LONG);
    } else if (!is_comment) {
        read_unbracketed(&r->unbracketed, text);
    }
    return nothing;
}

void records_end(struct records *r)
{
    struct reading *in = &r->in;
    brackets_end(&r->brackets);
    end_block(&r->unbracketed);
    if (!in->has_records && (r->has_text || in->is_argument))
        deliver_error(in, (struct place){in->source, 1, 1}, "there is no board in it");
}

bool records_are_settled(const struct records *r)
{
    return r->unbracketed.grid.after_one_line && !r->unbracketed.grid.open;
}
