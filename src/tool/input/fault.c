#include "tool/input/fault.h"

#include "tool/base/escape.h"

#include <stdarg.h>
#include <ttt/ttt.h>

void keep_excerpt(struct excerpt *excerpt, struct span text)
{
    excerpt->length = text.length < sizeof excerpt->text ? text.length : sizeof excerpt->text;
    memcpy(excerpt->text, text.text, excerpt->length);
}

__attribute__((format(printf, 1, 2))) static struct message message_of(const char *format, ...)
{
    struct message message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    return message;
}

/* Quotes and escapes it. A character on its own gets its code too: a Cyrillic O looks like ours. */
static struct message name_excerpt(const struct excerpt *excerpt)
{
    const struct span text = excerpt_text(excerpt);
    if (!text.length)
        return message_of("an empty field");
    struct span rest = text;
    const uint32_t code = take_character(&rest);
    if (code >= 0x80 && code != NOT_UTF8 && count_characters(rest) < 2)
        return message_of("%s (U+%04X)", quote(text).text, (unsigned)code);
    return message_of("%s", quote(text).text);
}

static struct message words_for(const struct fault *fault)
{
    const struct message excerpt = name_excerpt(&fault->excerpt);
    const char *it = excerpt.text;
    const int *n = fault->numbers;
    switch (fault->kind) {
    case NO_FAULT: break;
    case NOT_A_MARK: return message_of("%s is not a mark; --marks X,O,EMPTY names others", it);
    case UNDERLINED_CELL:
        return message_of("%s is not a mark; --input grid lets underscores pad a cell", it);
    case DIGIT_AMONG_LETTERS:
        return message_of("%s is in a board of letters; say what it means with --marks X,O,EMPTY",
                          it);
    case LETTER_AMONG_DIGITS:
        return message_of("%s is in a board of digits; say what it means with --marks X,O,EMPTY",
                          it);
    case SECOND_EMPTY_MARK:
        return message_of("%s is a second spelling of an empty cell; is it one of --marks?", it);
    case WRONG_ROW_LENGTH:
        return message_of(
            "this row's length is %d, not %d; has it lost spaces, or is --size needed?", n[0],
            n[1]);
    case WRONG_SIZE:
        return message_of("this board looks like %dx%d, but the size is %dx%d; --size sets another",
                          n[0], n[1], n[2], n[3]);
    case WRONG_LENGTH:
        return message_of("this board's length is %d, but the size is %dx%d; --size sets another",
                          n[0], n[1], n[2]);
    case LOST_ZEROS:
        return message_of(
            "a board has %d digits and this number %d; a spreadsheet may have dropped "
            "leading zeros",
            n[0], n[1]);
    case SPACES_BOTH_WAYS:
        return message_of(
            "spaces are cells in some of these rows and padding in others; write empty "
            "cells as '.'");
    case NOT_A_BOARD: return message_of("%s is not a board", it);
    case WRONG_FIELD_COUNT:
        return message_of("this row has %d fields, but the table's first had %d", n[0], n[1]);
    case SEVERAL_PLACES:
        return message_of(
            "a board could lie in more than one place in these %d fields; choose with "
            "--columns FROM-TO, or set another --size",
            n[0]);
    case MISSING_RULE:
        return message_of("only some of these rows have a rule between them; is a line missing?");
    case NUMBERED_ROWS:
        return message_of("these rows are numbered; --columns %d-%d reads their cells", n[0], n[1]);
    case BRACKET_NOT_CLOSED: return message_of("this bracket is never closed");
    case COMMENT_NOT_CLOSED: return message_of("a /* comment is never closed");
    case NESTED_TOO_DEEP:
        return message_of("brackets are nested deeper than the limit of %d", DEPTH_LIMIT);
    case BOARDS_BESIDE_PARTS: return message_of("these brackets hold both boards and parts of one");
    case ROWS_BESIDE_CELLS: return message_of("these brackets hold both rows and cells");
    case OUTSIDE_A_ROW: return message_of("this is not in a row");
    case AN_OBJECT:
        return message_of("this is an object; select its boards first, as in: jq -c .board");
    case NOT_A_GRID: return message_of("with --input grid, no line is a board by itself");
    case SEVERAL_ON_A_LINE:
        return message_of("with --input line, a line holds one board and no more");
    case TOO_LONG: return message_of("this record is longer than the limit of 1 MiB");
    case NO_BOARD: return message_of("there is no board in it");
    case BINARY_FILE:
        return message_of("this is a binary file; unpack it, or save it as CSV or text in UTF-8");
    case CANNOT_READ: return message_of("cannot read it: %s", strerror(n[0]));
    case ENGINE_FAILED: return message_of("%s", ttt_message(n[0]));
    case NO_ANSWER: return message_of("this board has no answer after it");
    }
    return (struct message){""};
}

struct message describe_fault(const struct fault *fault, const char *argument)
{
    if (!argument)
        return words_for(fault);

    /* The argument may be a file's name, misspelled. */
    const struct quoted name = quote(trim(span_of(argument)));
    if (fault->kind == NOT_A_BOARD)
        return message_of("%s is not a file, and not a board", name.text);
    return message_of("%s is not a file, and not a board: %s", name.text, words_for(fault).text);
}
