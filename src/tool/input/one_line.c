#include "tool/input/one_line.h"

#include "tool/base/numbers.h"
#include "tool/input/array.h"
#include "tool/input/prose.h"

/* ---- One place ---- */

static bool is_array(const struct lexer *in, const struct field *field)
{
    return in->has & HAS_BRACKET && field->value.length && is_one_of(*field->value.text, OPENERS);
}

/* Takes the fields of a board, and says what they are. */
static enum content take_board(const struct lexer *in, struct fields *fields, int width,
                               struct draft *draft)
{
    struct field field = {.quoted = false};
    draft_begin(draft, place_of(in, strip_start(fields->rest, " ").text));
    if (width > 1)
        cut_fields(in, fields, width, draft);
    else if (next_field(fields, &field))
        (is_array(in, &field) ? cut_array : cut_board)(in, &field, draft);
    if (!draft_settle(draft, in))
        return DAMAGED;
    if (field.quoted || is_array(in, &field) || draft->separator == '/')
        return FOUND; /* nobody draws a line or pads a title so */
    if (fields->separator == ' ' && width == 1 && draft->blanks) {
        draft_reject(draft, in, field.value); /* the end of "Wins for X,,,,,,,," */
        return DAMAGED;
    }
    const bool is_hollow = !draft->played && draft->alphabets & (BLANKS | DASHES | UNDERSCORES);
    return is_hollow ? HOLLOW : FOUND;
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
static bool may_be_framed(struct span tokens, struct placing placing)
{
    return placing.separator == '|' && !placing.framed && remove_frame(&tokens);
}

static struct fields fields_of(struct span tokens, struct placing placing)
{
    if (placing.framed)
        remove_frame(&tokens);
    return split(tokens, placing.separator);
}

/* The label is the last other field with any text. */
static void pass_other_fields(struct fields *fields, int end, struct finding *finding)
{
    int *count = &finding->placing.fields;
    for (struct field field; *count < end && next_field(fields, &field); ++*count) {
        if (!trim(field.value).length)
            continue;
        const bool is_number = span_is_all(field.value, "#0123456789");
        finding->label = field;
        finding->is_named = !*count && !is_number;
        finding->follows_number |= is_number && *count + 1 == finding->placing.start;
    }
}

struct finding read_placed(const struct lexer *in, struct span tokens, struct placing placing,
                           struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    struct finding finding = {.placing = placing, .label.value = NO_LABEL};
    struct fields fields = fields_of(tokens, placing);
    finding.placing.fields = 0;
    pass_other_fields(&fields, placing.start, &finding);
    const struct fields own = fields;
    finding.outcome = take_board(in, &fields, placing.width, draft);
    finding.after = fields;
    const bool may_be_short = finding.outcome == DAMAGED && fields.done;
    finding.placing.fields += may_be_short ? count_fields(own) : placing.width;
    pass_other_fields(&fields, INT32_MAX, &finding);
    if (finding.outcome == DAMAGED)
        return finding;

    if (may_be_padded_cells(draft, shape) || may_be_framed(tokens, placing))
        finding.doubt = BOARD_OR_ROW;
    else if (placing.width > 1 && !in->dialect->from &&
             may_be_side_by_side(own, placing.width, draft, shape))
        finding.doubt = SIDE_BY_SIDE;
    return finding;
}

/* ---- The search ---- */

/* The best place so far. Any board outranks anything damaged. */
struct best {
    enum content outcome;
    int likeness;
    int places;       /* how many are as good */
    int hollow_width; /* of a hollow board in several fields, or 0 */
    struct placing placing;
};

static void try_place(const struct lexer *in, struct fields fields, struct placing placing,
                      struct best *best, struct draft *draft)
{
    const char *start = fields.rest.text;
    enum content outcome = take_board(in, &fields, placing.width, draft);
    int likeness = 0;
    if (placing.fields > placing.width && may_be_padded_cells(draft, in->dialect->shape))
        return; /* as in "| x | x | o | o | x | o | x | o | x |" */
    if (placing.width > 1 && draft->odd_rows == placing.width)
        return; /* they would be only some rows of a board of another size */
    if (outcome == DAMAGED && best->outcome <= DAMAGED) {
        likeness = likeness_to_board(in, draft, span_between(start, fields.rest.text));
        outcome = likeness ? DAMAGED : TEXT;
    }
    if (outcome == HOLLOW && placing.width > 1)
        best->hollow_width = placing.width;
    if (outcome > best->outcome || (outcome == best->outcome && likeness > best->likeness))
        *best = (struct best){outcome, likeness, 0, best->hollow_width, placing};
    best->places += outcome == best->outcome;
}

/* Whether --columns, and a header of like names, let a board lie here. */
static bool may_lie_at(struct placing placing, const struct dialect *dialect,
                       const struct header *header)
{
    if (placing.start + placing.width > placing.fields)
        return false;
    if (dialect->from)
        return placing.start + 1 == dialect->from && placing.start + placing.width == dialect->to;
    const bool header_chooses = header->places == 1 && header->fields == placing.fields &&
                                placing.width == cell_count(dialect->shape);
    return !header_chooses || placing.start == header->start;
}

static void try_each_field(const struct lexer *in, struct span tokens, struct placing placing,
                           const struct header *header, struct best *best, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const int widths[] = {1, shape.rows, cell_count(shape)};
    struct fields fields = fields_of(tokens, placing);
    placing.fields = count_fields(fields);
    for (struct field field; !fields.done; next_field(&fields, &field), placing.start++) {
        if (placing.start > SPARE_FIELDS && !in->dialect->from) {
            best->places++; /* there may be another */
            return;
        }
        for (int i = 0; i < 3; i++) {
            placing.width = widths[i];
            if ((!i || widths[i] > widths[i - 1]) && may_lie_at(placing, in->dialect, header))
                try_place(in, fields, placing, best, draft);
        }
    }
}

static bool can_be_split(struct span tokens, struct placing placing)
{
    if (placing.separator == ' ')
        return span_has(trim(tokens), ' ') && !span_has(trim(tokens), '\t');
    return placing.framed ? remove_frame(&tokens) : span_has(tokens, placing.separator);
}

/* Tries each separator until one gives a board, and then the line as one field. */
static struct best search(const struct lexer *in, struct span tokens, const struct header *header,
                          struct draft *draft)
{
    static const char separators[] = "|" SEPARATORS " "; /* the first is a frame's */
    const struct placing whole = {.fields = 1, .width = 1};
    struct best best = {.outcome = TEXT, .placing = whole};
    for (size_t i = 0; separators[i] && best.outcome < FOUND; i++) {
        const struct placing placing = {.separator = separators[i], .framed = i == 0};
        if (can_be_split(tokens, placing))
            try_each_field(in, tokens, placing, header, &best, draft);
    }
    struct best as_one = best;
    if (best.outcome < HOLLOW)
        try_place(in, split(tokens, '\0'), whole, &as_one, draft);

    /* If its fields make a board, they were passed over above because --columns names others. */
    const bool is_passed_over =
        as_one.outcome > DAMAGED && is_one_of(draft->separator, SEPARATORS " ");
    return is_passed_over ? best : as_one;
}

/*
 * Numbered cells may be there by chance: as the start of a larger board, or as an id before a
 * damaged one, such as the 1 in "1,x,o,...,z".
 */
static bool may_be_chance(const struct draft *draft, struct placing placing)
{
    const int fields_after = placing.fields - placing.start - placing.width;
    if (draft->alphabets != NUMBERED || placing.width != draft->count || !fields_after)
        return false;
    for (int i = 1; fields_after < 3 && i < draft->count; i++) {
        if (number_in(draft->symbols[i]) >= 0)
            return false;
    }
    return true;
}

struct finding find_board(const struct lexer *in, struct span tokens, const struct header *header,
                          struct draft *draft)
{
    const struct best best = search(in, tokens, header, draft);
    struct finding finding = read_placed(in, tokens, best.placing, draft);
    finding.outcome = best.outcome;
    if (best.outcome < FOUND)
        return finding;

    if (best.places > 1 || best.hollow_width == best.placing.width ||
        (may_be_chance(draft, best.placing) && !in->dialect->from))
        finding.doubt = SEVERAL_PLACES;
    return finding;
}
