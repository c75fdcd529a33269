#include "tool/grade/call.h"

#include "tool/options/compile_pattern.h"

#include <limits.h>
#include <math.h>

/* ---- What the flags ask for ---- */

static bool is_made_of_strings(const struct call *call)
{
    return call->form == STRINGS || call->form == ONE_STRING;
}

struct call usual_call(ttt_shape shape)
{
    return (struct call){.shape = shape, .marks = {{.number = 0}, {.number = 1}, {.number = 2}}};
}

static bool read_value(struct span mark, struct value *value)
{
    if (read_number(mark, &value->number) && isfinite(value->number))
        value->type = A_NUMBER;
    else
        value->type = span_is_listed(mark, "None null") ? A_NULL : A_STRING;
    remove_quotes(&mark);
    snprintf(value->string, sizeof value->string, "%.*s", (int)mark.length, mark.text);

    bool is_good = mark.length <= LONGEST_MARK;
    while (is_good && mark.length)
        is_good = is_printable(take_character(&mark));
    return is_good;
}

static bool are_equal(const struct value *a, const struct value *b)
{
    return a->type == b->type && (a->type == A_NULL || strcmp(a->string, b->string) == 0);
}

bool choose_call(const struct options *options, struct call *call)
{
    *call = usual_call(options->dialect.shape);
    call->form = has_flag(options, FLAG_SEPARATOR) ? ONE_STRING : options->form;
    if (call->form == ONE_STRING && refuse_flags(options, FLAG_FORM, "with --separator"))
        return false;

    if (is_made_of_strings(call)) {
        struct flattening flattening;
        if (!choose_flattening(options, &flattening))
            return false;
        for (int cell = 0; cell < 3; cell++)
            call->marks[cell] = (struct value){A_STRING, 0, {flattening.marks[cell]}};
        call->separator = flattening.separator;
        return true;
    }

    struct span marks[3];
    split_list(options->marks ? options->marks : "1,2,0", marks, 3);
    bool are_good = true;
    for (int i = 0; i < 3; i++) /* X, O, and then empty */
        are_good = read_value(marks[i], &call->marks[(i + 1) % 3]) && are_good;
    for (int cell = 0; cell < 3; cell++)
        are_good = are_good && !are_equal(&call->marks[cell], &call->marks[(cell + 1) % 3]);
    if (!are_good)
        bad_usage(options,
                  "for a function, --marks must be three different values, each printable "
                  "and at most %d bytes",
                  LONGEST_MARK);
    return are_good;
}

/* ---- As code ---- */

/* For each form, in JSON and then in C. Python and JavaScript write it as JSON does. */
static const struct punctuation {
    const char *start, *between_cells, *between_rows, *end;
} PUNCTUATION[][2] = {
    [ROWS] = {{"[[", ",", "],[", "]]"}, {"{{", ",", "},{", "}}"}},
    [FLAT] = {{"[", ",", ",", "]"}, {"{", ",", ",", "}"}},
    [STRINGS] = {{"[\"", "", "\",\"", "\"]"}, {"{\"", "", "\",\"", "\"}"}},
    [ONE_STRING] = {{"\"", "", NULL, "\""}, {"\"", "", NULL, "\""}},
};

struct span translate(struct span word, enum language language)
{
    static const char *const words[][3] = {{[PYTHON] = "None", [JAVASCRIPT] = "null", [C] = "null"},
                                           {[PYTHON] = "True", [JAVASCRIPT] = "true", [C] = "1"},
                                           {[PYTHON] = "False", [JAVASCRIPT] = "false", [C] = "0"}};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (span_equals(word, span_of(words[i][PYTHON])) ||
            span_equals(word, span_of(words[i][JAVASCRIPT])))
            return span_of(words[i][language]);
    }
    return word;
}

/* A string as it must be written between these quotes. */
static struct phrase add_backslashes(const char *string, char quote)
{
    struct phrase written = {""};
    for (char *end = written.text; *string; string++) {
        if (*string == '\n')
            end = stpcpy(end, "\\n");
        else if ((unsigned char)*string < ' ')
            end += sprintf(end, "\\u%04x", (unsigned)*string);
        else
            end += sprintf(end, "%s%c", *string == quote || *string == '\\' ? "\\" : "", *string);
    }
    return written;
}

static struct phrase spell_mark(const struct call *call, enum language language, int cell)
{
    const struct value *mark = &call->marks[cell];
    const char quote = language == C ? '\'' : '"';
    if (is_made_of_strings(call))
        return add_backslashes(mark->string, '"');
    if (mark->type == A_STRING)
        return phrase("%c%s%c", quote, add_backslashes(mark->string, quote).text, quote);
    return mark->type == A_NULL ? escape(translate(span_of("null"), language))
                                : phrase("%.15g", mark->number);
}

static char *spell_board(const struct call *call, enum language language, const int *cells,
                         char *end)
{
    const struct punctuation *p = &PUNCTUATION[call->form][language == C];
    const struct phrase separator = add_backslashes((char[]){call->separator, '\0'}, '"');
    const char *between_rows = p->between_rows ? p->between_rows : separator.text;
    struct phrase marks[3];
    for (int cell = 0; cell < 3; cell++)
        marks[cell] = spell_mark(call, language, cell);

    for (int i = 0; i < cell_count(call->shape); i++) {
        end = stpcpy(end, !i                        ? p->start
                          : i % call->shape.columns ? p->between_cells
                                                    : between_rows);
        end = stpcpy(end, marks[cells[i]].text);
    }
    return stpcpy(end, p->end);
}

const char *spell_call(const struct call *call, const int *cells)
{
    static char text[ARGUMENT_SIZE + 3 * sizeof(struct phrase)];
    char *end = text + sprintf(text, "%s(%s", call->function.text, call->c_type.text);
    sprintf(spell_board(call, call->language, cells, end), "%s)", call->more_arguments.text);
    return text;
}

struct phrase spell_code(const struct call *call, struct span code)
{
    if (!remove_quotes(&code) && !may_be_string(code))
        return escape(code);
    const char quote = call->language == C && code.length == 1 ? '\'' : '"';
    return phrase("%c%s%c", quote, escape(code).text, quote);
}

/* ---- As C's memory ---- */

size_t c_cell_size(const struct call *call)
{
    bool has_character = false;
    double largest = 0;
    for (const struct value *mark = call->marks; mark < call->marks + 3; mark++) {
        if (mark->type == A_STRING && strlen(mark->string) == 1)
            has_character = true;
        else if (mark->type == A_NUMBER && mark->number == floor(mark->number))
            largest = fmax(largest, fabs(mark->number));
        else
            return 0;
    }
    if (has_character)
        return largest <= SCHAR_MAX ? sizeof(char) : 0;
    return largest <= INT_MAX ? sizeof(int) : 0;
}

static char *write_memory(const struct call *call, const int *cells, char *end)
{
    const bool has_chars = c_cell_size(call) == sizeof(char);
    const int count = cell_count(call->shape);
    for (int i = 0; i < count; i++) {
        const struct value *mark = &call->marks[cells[i]];
        const int number = mark->type == A_STRING ? *mark->string : (int)mark->number;
        if (has_chars)
            *end++ = (char)number;
        else
            end = (char *)memcpy(end, &number, sizeof number) + sizeof number;

        if (!is_made_of_strings(call) || (i + 1) % call->shape.columns)
            continue;
        if (call->form == STRINGS || i + 1 == count)
            *end++ = '\0';
        else if (call->separator)
            *end++ = call->separator;
    }
    return end;
}

char *write_argument(const struct call *call, const int *cells, char *end)
{
    if (call->language == C)
        return write_memory(call, cells, end);
    return stpcpy(spell_board(call, JAVASCRIPT, cells, end), "\n");
}
