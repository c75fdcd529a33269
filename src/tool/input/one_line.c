#include "tool/input/one_line.h"

#include "tool/base/numbers.h"
#include "tool/input/array.h"
#include "tool/input/prose.h"

/* ---- One place ---- */

static bool is_array(const struct lexer *in, const struct field *field)
{
    return in->has & HAS_BRACKET && field->value.length && is_one_of(*field->value.text, OPENERS);
}

/* Cuts the next `width` fields into the draft. */
static enum content take_board(const struct lexer *in, struct fields *fields, int width,
                               struct draft *draft)
{
    struct field field = {.quoted = false};
    draft_begin(draft, place_of(in, strip_start(fields->rest, " ").text));
    if (width > 1)
        cut_fields(in, fields, width, draft);
    else if (next_field(fields, &field))
        (is_array(in, &field) ? cut_array : cut_board)(in, &field, draft);
    if (!draft_finish(draft, in))
        return DAMAGED_BOARD;
    if (field.quoted || is_array(in, &field) || draft->separator == '/')
        return BOARD; /* nobody draws a line or pads a title so */
    if (fields->separator == ' ' && width == 1 && draft->blanks) {
        draft_reject(draft, in, field.value); /* the end of "Wins for X,,,,,,,," */
        return DAMAGED_BOARD;
    }
    const bool is_all_strokes =
        !draft->played && draft->alphabets & (BLANKS | DASHES | UNDERSCORES);
    return is_all_strokes ? BOARD_OF_STROKES : BOARD;
}

/* Whether every gap between two rows is wider than one token, and than those within the rows. */
static bool has_wide_gaps(struct fields fields, int count, int fields_per_row)
{
    int within = 1;
    int between = INT32_MAX;
    const char *end = NULL;
    int padding = 0; /* of the field before */
    struct field field;
    fields.rest = trim(fields.rest);
    for (int i = 0; i < count && next_field(&fields, &field); i++) {
        const int own_padding = (int)field.raw.length - larger(1, (int)trim(field.raw).length);
        const int gap = i ? padding + (int)(field.raw.text - end) + own_padding : 0;
        if (i % fields_per_row)
            within = larger(within, gap);
        else if (i)
            between = smaller(between, gap);
        end = span_end(field.raw);
        padding = own_padding;
    }
    return between > within && between < INT32_MAX;
}

/* "XXO  X.O  ...", or rows that are drawn with bars, as in "X|X|O X|.|O .|.|.". */
static bool may_be_side_by_side(struct fields fields, int width, const struct draft *draft,
                                ttt_shape shape)
{
    if (draft->style & BARRED)
        return true;
    return is_one_of(fields.separator, " |") && !(draft->style & SPACES_AS_CELLS) &&
           has_wide_gaps(fields, width, width / shape.rows);
}

/* " X |O  |   " and "_X_|_O_|___" could be three cells with room round each. */
static bool may_be_padded_cells(const struct draft *draft, ttt_shape shape)
{
    bool may_be = shape.columns == 3 && draft->count == 3 * draft->rows &&
                  draft->count == cell_count(shape) &&
                  (draft->separator == '|' || draft->style & SPACES_AS_CELLS);
    for (const short *row = draft->symbols; may_be && row < draft->symbols + draft->count; row += 3)
        may_be = (row[0] == '_' && row[2] == '_') ||
                 (row[0] == ' ') + (row[1] == ' ') + (row[2] == ' ') > 1;
    return may_be;
}

/* The bars round "| |X|O| | | | |" could be a frame, and not have empty fields outside them. */
static bool may_be_framed(struct span tokens, struct layout layout)
{
    return layout.separator == '|' && !layout.framed && remove_frame(&tokens);
}

static struct fields fields_of(struct span tokens, struct layout layout)
{
    if (layout.framed)
        remove_frame(&tokens);
    return split(tokens, layout.separator);
}

/* Counts the fields up to `end`. The last of them with any text is the label. */
static void pass_other_fields(struct fields *fields, int end, struct one_line *found)
{
    int *count = &found->layout.fields;
    for (struct field field; *count < end && next_field(fields, &field); ++*count) {
        if (!trim(field.value).length)
            continue;
        const bool is_number = span_is_all(field.value, "#0123456789");
        found->label = field;
        found->is_named = !*count && !is_number;
        found->layout.follows_number |= is_number && *count + 1 == found->layout.start;
    }
}

struct one_line read_in_layout(const struct lexer *in, struct span tokens, struct layout layout,
                               struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    struct one_line found = {.layout = layout, .label.value = NO_LABEL};
    struct fields fields = fields_of(tokens, layout);
    found.layout.fields = 0;
    found.layout.follows_number = false;
    pass_other_fields(&fields, layout.start, &found);
    const struct fields own = fields;
    found.content = take_board(in, &fields, layout.width, draft);
    found.after = fields;
    const bool may_be_short = found.content == DAMAGED_BOARD && fields.done;
    found.layout.fields += may_be_short ? count_fields(own) : layout.width;
    pass_other_fields(&fields, INT32_MAX, &found);
    found.layout.form = ONE_LINE;
    found.layout.inner_separator = draft->separator;
    if (found.content == DAMAGED_BOARD)
        return found;

    found.layout.alphabets = draft->alphabets;
    const bool has_own_field = layout.width == 1 && is_one_of(layout.separator, SEPARATORS);
    if ((may_be_padded_cells(draft, shape) && !has_own_field) || may_be_framed(tokens, layout))
        found.doubt = BOARD_OR_ROW;
    else if (draft->style & DASHES_MAY_BE_CELLS)
        found.doubt = SPACES_OR_DASHES;
    else if (layout.width > 1 && !in->dialect->from &&
             may_be_side_by_side(own, layout.width, draft, shape))
        found.doubt = SIDE_BY_SIDE;
    return found;
}

/* ---- The search ---- */

/* The best place so far. Any board outranks anything damaged. */
struct best {
    enum content content;
    int likeness;
    int places;        /* how many are as good */
    int strokes_width; /* of a board of strokes in several fields, or 0 */
    struct layout layout;
};

static void try_place(const struct lexer *in, struct fields fields, struct layout layout,
                      struct best *best, struct draft *draft)
{
    const char *start = fields.rest.text;
    enum content content = take_board(in, &fields, layout.width, draft);
    int likeness = 0;
    if (layout.fields > layout.width && (layout.width > 1 || layout.separator == ' ') &&
        may_be_padded_cells(draft, in->dialect->shape))
        return; /* as in "| x | x | o | o | x | o | x | o | x |" */
    if (layout.width > 1 && draft->odd_rows == layout.width)
        return; /* they would be only some rows of a board of another size */
    if (content == DAMAGED_BOARD && best->content <= DAMAGED_BOARD) {
        likeness = likeness_to_board(in, draft, span_between(start, fields.rest.text));
        content = likeness ? DAMAGED_BOARD : TEXT;
    }
    if (content == BOARD_OF_STROKES && layout.width > 1)
        best->strokes_width = layout.width;
    if (content > best->content || (content == best->content && likeness > best->likeness))
        *best = (struct best){content, likeness, 0, best->strokes_width, layout};
    best->places += content == best->content;
}

static bool header_chooses(const struct header *header, struct layout layout,
                           const struct dialect *dialect)
{
    return header->places == 1 && header->fields == layout.fields &&
           layout.width == cell_count(dialect->shape);
}

/* Whether --columns, and a header that names the cells, let a board lie here. */
static bool may_lie_at(struct layout layout, const struct dialect *dialect,
                       const struct header *header)
{
    if (layout.start + layout.width > layout.fields)
        return false;
    if (dialect->from)
        return layout.start + 1 == dialect->from && layout.start + layout.width == dialect->to;
    return !header_chooses(header, layout, dialect) || layout.start == header->start;
}

static void try_each_field(const struct lexer *in, struct span tokens, struct layout layout,
                           const struct header *header, struct best *best, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const int widths[] = {1, shape.rows, cell_count(shape)};
    struct fields fields = fields_of(tokens, layout);
    layout.fields = count_fields(fields);
    for (struct field field; !fields.done; next_field(&fields, &field), layout.start++) {
        if (layout.start > SPARE_FIELDS && !in->dialect->from) {
            best->places++; /* there may be another */
            return;
        }
        for (int i = 0; i < 3; i++) {
            layout.width = widths[i];
            if ((!i || widths[i] > widths[i - 1]) && may_lie_at(layout, in->dialect, header))
                try_place(in, fields, layout, best, draft);
        }
    }
}

static bool can_be_split(struct span tokens, struct layout layout)
{
    if (layout.separator == ' ')
        return span_has(trim(tokens), ' ') && !span_has(trim(tokens), '\t');
    return layout.framed ? remove_frame(&tokens) : span_has(tokens, layout.separator);
}

/* Tries each separator until one gives a board, and then the line as one field. */
static struct best search(const struct lexer *in, struct span tokens, const struct header *header,
                          struct draft *draft)
{
    static const char separators[] = "|" SEPARATORS " "; /* the first is a frame's */
    const struct layout whole = {.fields = 1, .width = 1};
    struct best best = {.content = TEXT, .layout = whole};
    for (size_t i = 0; separators[i] && best.content < BOARD; i++) {
        const struct layout layout = {.separator = separators[i], .framed = i == 0};
        if (can_be_split(tokens, layout))
            try_each_field(in, tokens, layout, header, &best, draft);
    }
    struct best as_one = best;
    if (best.content < BOARD_OF_STROKES)
        try_place(in, split(tokens, '\0'), whole, &as_one, draft);

    /* A whole line such as "x,x,o,..." was a board in fields too, so --columns has ruled it out. */
    const bool is_passed_over =
        as_one.content > DAMAGED_BOARD && is_one_of(draft->separator, SEPARATORS " ");
    return is_passed_over ? best : as_one;
}

/*
 * Digits may make a board by chance, where there are enough other fields for the real one in other
 * marks. So may numbered cells: as the start of a larger board, which leaves three or more fields
 * after them; or as an id before a damaged board, such as the 1 in "1,x,o,...,z".
 */
static bool may_be_chance(const struct draft *draft, struct layout layout)
{
    const int fields_after = layout.fields - layout.start - layout.width;
    if (layout.width != draft->count)
        return false;
    if (draft->alphabets != NUMBERED || !fields_after)
        return draft->alphabets == DIGITS && layout.width > 1 && layout.fields >= 2 * layout.width;
    for (int i = 1; fields_after < 3 && i < draft->count; i++) {
        if (number_in(draft->symbols[i]) >= 0)
            return false;
    }
    return true;
}

struct one_line find_board(const struct lexer *in, struct span tokens, const struct header *header,
                           struct draft *draft)
{
    const struct best best = search(in, tokens, header, draft);
    struct one_line found = read_in_layout(in, tokens, best.layout, draft);
    found.content = best.content;
    if (best.content < BOARD)
        return found;

    const bool is_chosen = in->dialect->from || header_chooses(header, best.layout, in->dialect);
    if (best.places > 1 || best.strokes_width == best.layout.width ||
        (may_be_chance(draft, best.layout) && !is_chosen))
        found.doubt = SEVERAL_PLACES;
    return found;
}
