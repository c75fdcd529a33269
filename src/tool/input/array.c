#include "tool/input/array.h"

/* ---- Items: brackets, punctuation, and the words and strings between them ---- */

enum item_kind {
    VALUE,
    KEY,  /* a value before a colon */
    CODE, /* the name in a call or an assignment */
    SIGN, /* a colon, an equals sign or an arrow */
    OPEN,
    CLOSE,
    COMMA,
    SEMICOLON,
    BLOCK_COMMENT,
    END /* of the tokens, or where a comment ends the line */
};

struct item {
    enum item_kind kind;
    struct field field;
};

#define SPACES " \t\n"

static enum item_kind kind_at(const struct lexer *in, struct span tokens)
{
    switch (tokens.length ? *tokens.text : '\0') {
    case '[':
    case '{':
    case '(': return OPEN;
    case ']':
    case '}':
    case ')': return CLOSE;
    case ',': return COMMA;
    case ';': return SEMICOLON;
    case ':':
    case '=': return SIGN;
    case '#': return alphabets_of(in, '#') ? VALUE : END;
    case '/':
        return span_starts(tokens, "//") ? END : span_starts(tokens, "/*") ? BLOCK_COMMENT : VALUE;
    default: return tokens.length ? VALUE : END;
    }
}

/* In a quoted field of a table, the string "X" is written ""X"". */
static bool take_string(struct span *tokens, bool doubles_quotes, struct field *field)
{
    const char *quote = *tokens->text == '\'' ? "'" : doubles_quotes ? "\"\"" : "\"";
    if (!span_starts(*tokens, quote))
        return false;
    const struct span inside = span_after(*tokens, strlen(quote));
    struct span rest = inside;
    while (rest.length && !span_starts(rest, quote))
        rest = span_after(rest, *rest.text == BEFORE_QUOTE && rest.length > 1 ? 2 : 1);
    if (!rest.length)
        return false;
    *field = (struct field){span_between(tokens->text, rest.text + strlen(quote)),
                            span_between(inside.text, rest.text), true};
    *tokens = span_after(rest, strlen(quote));
    return true;
}

/* A # does not end it, as in "game#1". */
static void take_word(const struct lexer *in, struct span *tokens, struct field *field)
{
    struct span rest = span_after(*tokens, 1);
    while ((kind_at(in, rest) == VALUE && !is_one_of(*rest.text, SPACES)) || span_starts(rest, "#"))
        rest = span_after(rest, 1);
    const struct span word = span_between(tokens->text, rest.text);
    *field = (struct field){word, word, false};
    *tokens = rest;
}

/* What comes after a value shows whether it is really a key, a name in code, or an arrow. */
static enum item_kind take_value(const struct lexer *in, struct span *tokens, bool doubles_quotes,
                                 struct field *field)
{
    if (!is_one_of(*tokens->text, "\"'") || !take_string(tokens, doubles_quotes, field))
        take_word(in, tokens, field);
    const struct span next = strip_start(*tokens, SPACES);
    if (span_starts(next, ":"))
        return KEY;
    if (span_starts(next, "=") || (field->raw.length > 1 && kind_at(in, *tokens) == OPEN))
        return CODE;
    return span_end(field->raw)[-1] == '>' && !alphabets_of(in, '>') ? SIGN : VALUE;
}

static inline enum item_kind take_item(const struct lexer *in, struct span *tokens,
                                       bool doubles_quotes, struct item *item)
{
    *tokens = strip_start(*tokens, SPACES);
    item->kind = kind_at(in, *tokens);
    item->field.raw = (struct span){tokens->text, 0};
    if (item->kind == VALUE)
        item->kind = take_value(in, tokens, doubles_quotes, &item->field);
    else if (item->kind != END)
        *tokens = span_after(*tokens, item->kind == BLOCK_COMMENT ? 2 : 1);
    return item->kind;
}

/* ---- Which bracket begins an array? ---- */

/* Whether a value is a whole board, perhaps a little damaged. Its cells are left in `draft`. */
static bool is_listed_board(const struct lexer *in, const struct field *field, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    if (field->value.length <= (size_t)shape.columns)
        return false;
    draft_begin(draft, place_of(in, field->value.text));
    cut_board(in, field, draft);
    return has_marks_of_board(draft, draft->marks, shape);
}

/* Whether the values from `item` to the next bracket are mostly marks, or enough for a board. */
static bool holds_cells(const struct lexer *in, struct span tokens, struct item item)
{
    struct draft board;
    if (is_listed_board(in, &item.field, &board) && draft_finish(&board, in))
        return true;
    int count[END + 1] = {0}; /* of each kind of item */
    int marks = 0;
    for (; item.kind == VALUE || item.kind == COMMA; take_item(in, &tokens, false, &item)) {
        count[item.kind]++;
        marks += item.kind == VALUE && (are_visible_marks(in, item.field.value) ||
                                        is_listed_board(in, &item.field, &board));
    }
    const bool is_list = item.kind == END || count[VALUE] > 1;
    return (is_list && 2 * marks > count[VALUE]) ||
           count[COMMA] + 1 >= cell_count(in->dialect->shape);
}

/* Whether an array starts here, and not text such as "[3]", "[12:00:01]" or "[red, tan]". */
static bool starts_array(const struct lexer *in, struct span tokens)
{
    const bool may_be_object = *tokens.text == '{';
    struct item item;
    int openers = 0;
    do {
        openers += take_item(in, &tokens, false, &item) == OPEN;
    } while ((item.kind == OPEN || item.kind == CODE) && openers <= DEPTH_LIMIT);
    if (item.kind == VALUE) /* "[[i32; 3]; 3]" is a type in Rust */
        return (openers > 1 && !span_starts(tokens, ";")) || item.field.quoted ||
               holds_cells(in, tokens, item);
    return item.kind == KEY ? may_be_object || openers > 1 : item.kind != CLOSE;
}

/* Round brackets are a tuple if they come first or doubled, and otherwise a call or an aside. */
const char *find_array(const struct lexer *in, struct span tokens)
{
    bool in_quotes = false;
    char before = '='; /* the last token that is no space */
    for (struct span rest = tokens; rest.length; rest = span_after(rest, 1)) {
        const bool is_opener =
            is_one_of(*rest.text, "[{") || span_starts(rest, before == '=' ? "(" : "((");
        if (is_opener && !in_quotes && starts_array(in, rest))
            return rest.text;
        in_quotes = in_quotes != (*rest.text == '"');
        before = (char)(*rest.text == ' ' ? before : *rest.text);
    }
    return NULL;
}

/* ---- What the items add up to. Each of these returns a finished draft, or NULL. ---- */

/* Hands out the rows that have closed, as a board. */
static struct draft *give_rows(struct array *a)
{
    draft_copy(&a->given, &a->board);
    draft_begin(&a->board, a->outer);
    return &a->given;
}

/* The item shows that the closed rows make no board. Gives that error, and puts the item back. */
static struct draft *cut_short(struct array *a, const struct item *item, enum fault_kind kind)
{
    a->rest = span_between(item->field.raw.text, span_end(a->rest));
    draft_fail(&a->board, kind, a->board.start);
    return give_rows(a);
}

/* Gives an error, and passes over all that is left in the open brackets. */
static struct draft *refuse(struct array *a, enum fault_kind kind, struct place at)
{
    a->skipping += (size_t)a->depth;
    a->depth = 0;
    a->in_leaf = false;
    draft_begin(&a->board, at);
    draft_fail(&a->board, kind, at);
    return give_rows(a);
}

static void end_row(struct array *a, const struct lexer *in)
{
    if (!a->board.rows)
        a->board.start = a->outer;
    draft_add_row(&a->board, in, &a->leaf);
    a->in_leaf = false;
}

/* Cells and rows have no brackets in them, so one there shows that an earlier one was left open. */
static struct draft *open_bracket(struct array *a, const struct lexer *in, const struct item *item)
{
    const struct place at = place_of(in, item->field.raw.text);
    if (!a->depth && !starts_array(in, span_between(item->field.raw.text, span_end(a->rest))))
        return NULL;
    if (a->in_leaf && a->leaf.count) {
        draft_fail(&a->leaf, BRACKET_NOT_CLOSED, a->leaf.start);
        end_row(a, in);
        a->depth--;
    } else if (a->in_leaf && a->board.rows) {
        a->depth -= a->depth > 1;
        return cut_short(a, item, BRACKET_NOT_CLOSED);
    } else if (a->depth == DEPTH_LIMIT) {
        a->skipping++;
        return refuse(a, NESTED_TOO_DEEP, at);
    }
    a->outer = a->in_leaf ? a->leaf.start : at;
    draft_begin(&a->leaf, at);
    a->in_leaf = true;
    a->depth++;
    return NULL;
}

/* Whether the innermost brackets hold a whole board, as [0,0,1,0,1,2,2,1,0] and ["..X", ...] do. */
static bool holds_board(const struct array *a, ttt_shape shape)
{
    return a->leaf.rows || a->leaf.count == cell_count(shape) || a->depth == 1;
}

static struct draft *close_bracket(struct array *a, const struct lexer *in, const struct item *item)
{
    const bool is_board = a->in_leaf && holds_board(a, in->dialect->shape);
    if (is_board && a->board.rows)
        return cut_short(a, item, BOARDS_BESIDE_PARTS);
    a->depth--;
    a->lowest_depth -= a->lowest_depth > a->depth;
    if (is_board) {
        a->in_leaf = false;
        return &a->leaf;
    }
    if (a->in_leaf) {
        end_row(a, in);
        return NULL;
    }
    return a->board.rows ? give_rows(a) : NULL;
}

/* A value that stands in the leaf is a row, as in ["XXO", "OXO", ".OX"], or else a cell. */
static void add_to_leaf(struct draft *leaf, const struct lexer *in, const struct field *field)
{
    const size_t columns = (size_t)in->dialect->shape.columns;
    const bool is_long =
        field->value.length > 1 &&
        (field->quoted ? field->value.length >= columns : field->value.length == columns);
    if (leaf->rows || (is_long && !leaf->count))
        cut_row(in, field->value, leaf);
    else
        draft_add_cell(leaf, in, field->value);
}

static struct draft *add_value(struct array *a, const struct lexer *in, const struct item *item)
{
    const struct field *field = &item->field;
    if (a->before_label) {
        a->before_label = false;
    } else if (is_listed_board(in, field, &a->given) && (a->depth || draft_finish(&a->given, in))) {
        if (a->in_leaf && a->leaf.count)
            end_row(a, in);
        a->in_leaf = false;
        return a->board.rows ? cut_short(a, item, BOARDS_BESIDE_PARTS) : &a->given;
    } else if (a->in_leaf) {
        add_to_leaf(&a->leaf, in, field);
    } else if (a->board.rows) {
        draft_fail(&a->board, OUTSIDE_A_ROW, place_of(in, field->value.text));
    } else if (a->depth) {
        draft_reject(&a->given, in, field->value);
        return &a->given;
    }
    return NULL;
}

/* A comma after another leaves a cell empty. A semicolon may stand only between rows. */
static void add_separator(struct array *a, const struct lexer *in, const struct item *item)
{
    if (!a->in_leaf || a->leaf.rows)
        return;
    if (item->kind == COMMA && a->after_comma)
        draft_add_cell(&a->leaf, in, item->field.raw);
    if (item->kind == SEMICOLON && a->leaf.count % in->dialect->shape.columns)
        draft_add_cell(&a->leaf, in, (struct span){item->field.raw.text, 1});
}

static struct draft *add_item(struct array *a, const struct lexer *in, const struct item *item)
{
    if (item->kind == BLOCK_COMMENT) {
        a->in_comment = true;
    } else if (a->skipping) {
        a->skipping += item->kind == OPEN;
        a->skipping -= item->kind == CLOSE;
    } else if (item->kind == VALUE) {
        return add_value(a, in, item);
    } else if (item->kind == OPEN) {
        return open_bracket(a, in, item);
    } else if (item->kind == CLOSE && a->depth) {
        return close_bracket(a, in, item);
    } else if (item->kind == KEY && a->depth) {
        return refuse(a, AN_OBJECT, place_of(in, item->field.raw.text));
    } else {
        add_separator(a, in, item);
    }
    return NULL;
}

/* ---- Lines ---- */

/* Passes the punctuation before the next item, and says how many brackets that closed. */
static int take_next_item(const struct array *a, const struct lexer *in, struct span *rest,
                          struct item *item)
{
    int closed = 0;
    do
        closed += take_item(in, rest, a->doubles_quotes, item) == CLOSE;
    while (item->kind == CLOSE || item->kind == COMMA || item->kind == SEMICOLON ||
           item->kind == SIGN);
    return closed;
}

/*
 * A board's label is the next value, if that is no board. In a list it could be a damaged board,
 * so there it must end the line, or make a pair with the board, as in [[board, "won"], ...].
 */
static void find_label(struct array *a, const struct lexer *in)
{
    struct span rest = a->rest;
    struct item item;
    struct item next;
    struct draft board;
    const bool is_in_list = take_next_item(a, in, &rest, &item) < a->depth;
    a->before_label = item.kind == VALUE && !(is_listed_board(in, &item.field, &board) &&
                                              (is_in_list || draft_finish(&board, in)));
    if (a->before_label && is_in_list)
        a->before_label =
            take_next_item(a, in, &rest, &next) ? a->lowest_depth < a->depth : next.kind == END;
    if (a->before_label)
        a->label = item.field;
    if (!a->depth && a->is_first_on_line) /* or the rest would be read again for every board */
        a->after = a->rest;
    if (a->after.text && !a->separator && strip_end(a->rest, ",; ").length)
        a->separator = first_separator(a->rest, SEPARATORS " ");
}

static void pass_comment(struct array *a, const struct lexer *in)
{
    const size_t kept = in->line.unfinished ? 1 : 0; /* it may be the star that ends the comment */
    while (a->rest.length > kept && !span_starts(a->rest, "*/"))
        a->rest = span_after(a->rest, 1);
    a->in_comment = !span_starts(a->rest, "*/");
    a->rest = span_after(a->rest, a->in_comment ? 0 : 2);
}

/* Whether a value, or the string that it opens, goes on past the end of this piece. */
static bool is_endless(const struct array *a, const struct lexer *in, const struct item *item)
{
    return in->line.unfinished && item->kind == VALUE &&
           (!a->rest.length || (!item->field.quoted && is_one_of(*item->field.raw.text, "\"'")));
}

static struct draft *read_item(struct array *a, const struct lexer *in)
{
    const char *start = a->rest.text;
    struct item item;
    take_item(in, &a->rest, a->doubles_quotes, &item);
    if (is_endless(a, in, &item)) {
        a->depth = 0;
        a->skipping = 0;
        a->rest.text = NULL;
        return refuse(a, TOO_LONG, place_of(in, start));
    }

    const bool ends_line = item.kind == END && (a->rest.length || !in->line.unfinished);
    if (a->in_leaf || a->board.rows)
        a->length += (size_t)(a->rest.text - start) + ends_line;
    struct draft *due = add_item(a, in, &item);
    if (item.kind != END && item.kind != BLOCK_COMMENT)
        a->after_comma = item.kind == COMMA || item.kind == OPEN;
    if (due && item.kind == CLOSE)
        find_label(a, in);
    if (!due && a->length > RECORD_LIMIT)
        return refuse(a, TOO_LONG, place_of(in, start));
    if (ends_line)
        a->rest.text = NULL;
    return due;
}

/* A long line comes in pieces. Reading stops half-way through each, so that no item is cut. */
static bool has_more(const struct array *a, const struct lexer *in)
{
    return a->rest.text && !(in->line.unfinished && text_of(in, a->rest).length < RECORD_LIMIT / 2);
}

struct draft *array_next(struct array *a, const struct lexer *in)
{
    struct draft *due = NULL;
    if (!a->is_first_on_line)
        a->label = (struct field){.value = NO_LABEL};
    a->after.text = NULL;
    while (!due && has_more(a, in)) {
        if (a->in_comment && a->rest.length)
            pass_comment(a, in);
        else
            due = read_item(a, in);
    }
    if (due) {
        draft_finish(due, in);
        a->length = 0;
        a->lowest_depth = a->depth;
        a->is_first_on_line = false;
    }
    return due;
}

void array_begin(struct array *a)
{
    memset(a, 0, offsetof(struct array, leaf));
    draft_begin(&a->board, a->outer);
}

/* A line that starts with a word goes on only as more cells: after a comma, or up to a bracket. */
bool array_goes_on(const struct array *a, const struct lexer *in)
{
    const struct span line = in->tokens;
    if (a->in_comment || !line.length || is_one_of(*line.text, " \t\"',#/" CLOSERS))
        return true;
    if (a->skipping)
        return false;
    if (a->board.rows && !a->in_leaf)
        return is_one_of(*line.text, OPENERS);
    return in->has & HAS_BRACKET || a->after_comma;
}

struct draft *array_end(struct array *a, const struct lexer *in)
{
    struct draft *due = NULL;
    if (a->in_comment)
        due = refuse(a, COMMENT_NOT_CLOSED, (struct place){in->line.number, 1});
    else if (a->depth)
        due = refuse(a, BRACKET_NOT_CLOSED, a->board.rows ? a->board.start : a->outer);
    array_begin(a);
    return due;
}

/* In "7<tab>[[0,0,1],...", what stands before the array is its label, unless another follows. */
void array_start_line(struct array *a, const struct lexer *in, const char *start)
{
    const struct span before = trim(span_between(in->tokens.text, start));
    const bool is_name = before.length && start[-1] == '\t' && !span_has_any(before, "\t=");
    a->label = (struct field){.value = is_name ? before : NO_LABEL};
    a->separator = first_separator(span_between(in->tokens.text, start), SEPARATORS " ");
    a->is_first_on_line = true;
    a->rest = span_between(start, span_end(in->tokens));
}

void array_take_one(struct array *a, const struct lexer *in, struct draft *draft)
{
    draft_reject(draft, in, a->rest);
    const struct draft *first =
        in->line.unfinished ? refuse(a, TOO_LONG, draft->start) : array_next(a, in);
    const struct field label = a->label;
    const struct span after = a->after;
    if (first)
        draft_copy(draft, first);
    if (!draft->fault.kind && array_next(a, in))
        draft_fail(draft, SEVERAL_ON_A_LINE, draft->start);
    const struct draft *unclosed = array_end(a, in);
    if (unclosed && (!first || !draft->fault.kind))
        draft_copy(draft, unclosed);
    a->label = label;
    a->after = after;
}

struct fields fields_after_array(const struct array *a, const char *end)
{
    struct span tokens =
        strip_start(span_between(a->after.text, end > a->after.text ? end : a->after.text), " ");
    if (tokens.length && is_one_of(*tokens.text, SEPARATORS))
        return split(span_after(tokens, 1), *tokens.text);
    tokens = span_starts(tokens, "->") ? span_after(tokens, 2) : strip_start(tokens, ":=>");
    struct fields fields = split(tokens, ' ');
    fields.done = !fields.rest.length;
    return fields;
}

void cut_array(const struct lexer *in, const struct field *field, struct draft *draft)
{
    struct array array;
    array_begin(&array);
    array.rest = field->value;
    array.doubles_quotes = field->quoted;
    array_take_one(&array, in, draft);
    if (array.label.value.length)
        draft_reject(draft, in, field->value);
}
