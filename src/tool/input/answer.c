#include "tool/input/answer.h"

#include <strings.h>

void find_answer_column(struct span title, struct answer_column *found)
{
    remove_frame(&title);
    struct fields names = split(title, first_separator(title, SEPARATORS " "));
    struct answer_column column = {.separator = names.separator};
    int count = 0;
    for (struct field name; next_field(&names, &name);) {
        column.fields++;
        if (name.value.length == strlen("answer") &&
            strncasecmp(name.value.text, "answer", name.value.length) == 0) {
            column.number = column.fields;
            count++;
        }
    }
    if (count == 1)
        *found = column;
}

static struct label answer_in_column(struct lexer *in, struct answer_column column,
                                     struct span line)
{
    remove_frame(&line);
    struct fields fields = split(line, column.separator);
    if (count_fields(fields) != column.fields)
        return (struct label){text_of(in, line), UNLIKE_HEADER};
    struct field field;
    for (int i = 0; i < column.number; i++)
        next_field(&fields, &field);
    return (struct label){label_of(in, &field, false), NO_FAULT};
}

struct label find_answer(struct lexer *in, struct answer_column column, struct span line,
                         struct fields after)
{
    /* Under "board,answer" the rule below is enough, and it lets an array have commas unquoted. */
    const bool is_needed = column.number && (column.fields > 2 || column.number == 1);
    const bool is_sentence = column.separator == ' ' && after.separator != ' '; /* a mere title */
    if (is_needed && !is_sentence)
        return answer_in_column(in, column, line);

    const struct span all = text_of(in, trim(after.rest));
    struct field field;
    if (!next_field(&after, &field))
        return (struct label){NO_LABEL, NO_ANSWER};
    if (!after.done)
        return (struct label){all, SEVERAL_ANSWERS};
    return (struct label){label_of(in, &field, false), NO_FAULT};
}

struct fields fields_after_array(struct span tokens)
{
    tokens = strip_start(tokens, " ");
    if (tokens.length && is_one_of(*tokens.text, SEPARATORS))
        return split(span_after(tokens, 1), *tokens.text);
    tokens = span_starts(tokens, "->") ? span_after(tokens, 2) : strip_start(tokens, ":=>");
    struct fields fields = split(tokens, ' ');
    fields.done = !fields.rest.length;
    return fields;
}
