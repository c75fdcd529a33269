#include "tool/explain/coverage.h"

#include "tool/base/numbers.h"
#include "tool/base/terminal.h"
#include "tool/explain/overlay.h"
#include "tool/game/draw.h"
#include "tool/game/line.h"
#include "tool/pattern/parts.h"
#include "tool/pattern/score.h"

/* ---- Pictures ---- */

enum { MOST_PICTURES = 12, MARGIN = 4, GAP = 3 };

/*
 * Small pictures of boards, side by side. Under each are a caption and the offsets of its marks:
 *
 *     X X X      . . .
 *     . . .      X X X
 *     . . .      . . .
 *     row 1      row 2
 *     at 0 1 2   at 4 5 6
 */
struct gallery {
    int count; /* of all that were added; only the first few are kept */
    struct picture {
        int cells[MAX_CELLS];
        char caption[64], offsets[40];
    } pictures[MOST_PICTURES];
};

/* "at 0 5 10", or for very many marks the first few and "and on". */
static void list_offsets(const struct subject *subject, const int *cells, char *text, size_t size)
{
    char *end = stpcpy(text, "at");
    for (int cell = 0; cell < cell_count(subject->shape); cell++) {
        if (cells[cell] == TTT_EMPTY)
            continue;
        if (end + sizeof " 4158 and on" > text + size) {
            stpcpy(end, " and on");
            return;
        }
        end += sprintf(end, " %d", offset_of(subject, cell));
    }
    if (strcmp(text, "at") == 0)
        stpcpy(text, "no marks");
}

/* `empty` is the string of the empty board. */
static void add_picture(struct gallery *gallery, const struct subject *empty, const int *cells,
                        const char *caption)
{
    if (gallery->count < MOST_PICTURES) {
        struct picture *picture = &gallery->pictures[gallery->count];
        memcpy(picture->cells, cells, board_bytes(empty->shape));
        snprintf(picture->caption, sizeof picture->caption, "%s", caption);
        list_offsets(empty, cells, picture->offsets, sizeof picture->offsets);
    }
    gallery->count++;
}

/* A picture's rows of text are those of its board, then its caption and its offsets. */
static int draw_picture_row(const struct picture *picture, ttt_shape shape, int row)
{
    if (row >= shape.rows)
        return printf("%s", row == shape.rows ? picture->caption : picture->offsets);
    const struct drawing drawing = {
        .shape = shape, .cells = picture->cells, .spacing = SPACED, .matched = picture->cells};
    return draw_row(&drawing, row);
}

static void draw_side_by_side(const struct picture *pictures, int count, ttt_shape shape, int width)
{
    const bool board_fits = MARGIN + 2 * shape.columns <= SCREEN_WIDTH;
    for (int row = board_fits ? 0 : shape.rows; row < shape.rows + 2; row++) {
        int spaces_owed = MARGIN;
        for (int i = 0; i < count; i++) {
            printf("%*s", spaces_owed, "");
            spaces_owed = width + GAP - draw_picture_row(&pictures[i], shape, row);
        }
        putchar('\n');
    }
}

/* Those that it leaves out are counted, as in "and 20 more lines" for the noun "line". */
static void show_gallery(const struct gallery *gallery, ttt_shape shape, const char *noun)
{
    const int kept = smaller(gallery->count, MOST_PICTURES);
    int width = 2 * shape.columns - 1;
    for (int i = 0; i < kept; i++) {
        width = larger(width, (int)strlen(gallery->pictures[i].caption));
        width = larger(width, (int)strlen(gallery->pictures[i].offsets));
    }

    /* A small board has room for all its pictures. A larger one gets one screen's width of them. */
    const int abreast = larger(1, (SCREEN_WIDTH - 1 - MARGIN + GAP) / (width + GAP));
    const int shown = shape.rows <= 3 ? kept : smaller(kept, abreast);
    for (int i = 0; i < shown; i += abreast)
        draw_side_by_side(gallery->pictures + i, smaller(abreast, shown - i), shape, width);
    const unsigned left = (unsigned)(gallery->count - shown);
    if (left > 0)
        printf("%*sand %s more %s%s\n", MARGIN, "", number(left).text, noun, plural(left));
}

/* ---- What one alternative covers ---- */

struct survey {
    struct pattern *pattern; /* in which only that alternative can match */
    const struct subject *empty;
    struct gallery lines, others;
};

/* Puts (?!), which never matches, before the other alternatives. Groups keep their numbers. */
static bool keep_only(const struct literal *whole, struct span kept, struct literal *alone)
{
    static const char never[] = "(?!)";
    char *end = alone->body;
    alone->options = whole->options;
    for (const char *start = whole->body; start;) {
        struct span rest = span_of(start);
        const struct span alternative = take_alternative(whole, &rest);
        const bool has_bar = span_end(alternative) < rest.text;
        if ((size_t)(end - alone->body) + sizeof never + alternative.length > PATTERN_LIMIT)
            return false;
        end += sprintf(end, "%s%.*s%s", start == kept.text ? "" : never, (int)alternative.length,
                       start, has_bar ? "|" : "");
        start = has_bar ? rest.text : NULL;
    }
    return true;
}

/* Adds a board that the alternative has matched to the gallery that it belongs to. */
static void add_match(struct survey *survey, const int *cells)
{
    const ttt_shape shape = survey->empty->shape;
    const int marks = cell_count(shape) - count_holding(shape, cells, TTT_EMPTY);
    int line[TTT_MAX_SIDE];
    if (!find_line(shape, cells, TTT_ANY, line))
        add_picture(&survey->others, survey->empty, cells, "not a line");
    else if (marks > shape.k)
        add_picture(&survey->others, survey->empty, cells, "more than a line");
    else
        add_picture(&survey->lines, survey->empty, cells, name_line(shape, line).text);
}

static bool has_only_marks_and_dots(struct span stencil, struct flattening flattening)
{
    const char *marks = flattening.marks;
    return stencil.length && span_is_all(stencil, (char[]){'.', marks[0], marks[1], marks[2],
                                                           flattening.separator, 0});
}

/* Makes the board that a stencil asks for at `start`. False if a mark would land on a separator. */
static bool lay_stencil(const struct subject *empty, struct span stencil, int start, int *cells)
{
    const char *marks = empty->flattening.marks;
    memset(cells, 0, board_bytes(empty->shape));
    for (int i = 0; i < (int)stencil.length; i++) {
        const int offset = start + i;
        const char *mark = memchr(marks, stencil.text[i], 3);
        if (stencil.text[i] == '.')
            continue;
        if (!is_separator_at(empty, offset) && mark)
            cells[cell_at(empty, offset)] = (int)(mark - marks);
        else if (stencil.text[i] != empty->text[offset])
            return false;
    }
    return true;
}

/* This and try_every_line give each board a new budget, and return false if one runs out. */
static bool try_every_offset(struct survey *survey, struct span stencil)
{
    int cells[MAX_CELLS];
    for (int start = 0; start <= survey->empty->length - (int)stencil.length; start++) {
        if (!lay_stencil(survey->empty, stencil, start, cells))
            continue;
        pattern_renew_budget(survey->pattern);
        const enum outcome outcome = match_board(survey->pattern, survey->empty->shape, cells);
        if (outcome == STOPPED)
            return false;
        if (outcome == MATCH)
            add_match(survey, cells);
    }
    return true;
}

/* A line is shown once: for X if that matches, and otherwise for O. */
static bool take_line(void *context, const struct lone_line *lone)
{
    struct survey *survey = context;
    if (lone->is_matched)
        add_match(survey, lone->cells);
    pattern_renew_budget(survey->pattern);
    return !lone->is_matched;
}

static bool try_every_line(struct survey *survey, int players)
{
    struct line_choice all = {.shape = survey->empty->shape, .one_in = 1, .players = players};
    for (all.direction = ROW; all.direction < count_directions(all.shape); all.direction++) {
        if (!try_lone_lines(survey->pattern, all, take_line, survey))
            return false;
    }
    return true;
}

/* What to say above the pictures, or NULL. */
static const char *remark_for(const struct survey *survey, struct span stencil, bool was_laid)
{
    const bool found_any = survey->lines.count > 0 || survey->others.count > 0;
    if (was_laid && found_any)
        return NULL;
    if (was_laid && (int)stencil.length > survey->empty->length)
        return "It is longer than the string.";
    if (was_laid)
        return "There is no offset at which it can match.";
    if (found_any)
        return "Its text alone does not show which cells it covers, so ttt tried it on each "
               "winning line. It matches these, and may match other boards too:";
    if (stencil.length)
        return "It has a character that the string never has. --marks and --separator say how "
               "your code writes a board.";
    return "Its text alone does not show which cells it covers, so ttt tried it on each winning "
           "line. It matches none of them.";
}

static void print_survey(const struct survey *survey, struct span stencil, bool was_laid)
{
    const char *remark = remark_for(survey, stencil, was_laid);
    if (remark)
        write_paragraph(PLAIN, 4, remark);
    show_gallery(&survey->lines, survey->empty->shape, "line");
    show_gallery(&survey->others, survey->empty->shape, "place");
}

static bool explain_alternative(const struct pattern *whole, struct span alternative,
                                const struct subject *empty, int players,
                                struct complaint *complaint)
{
    static struct literal alone;
    static struct survey survey;
    if (!keep_only(pattern_literal(whole), alternative, &alone))
        return complain(complaint, "it is too long to take apart");
    survey = (struct survey){.pattern = pattern_new(&alone, empty->flattening, complaint),
                             .empty = empty};
    if (!survey.pattern)
        return false;

    char text[TTT_FLAT_SIZE];
    const struct span stencil = {text, (size_t)make_stencil(alternative, text)};
    const bool can_be_laid = has_only_marks_and_dots(stencil, empty->flattening);
    const bool is_complete =
        can_be_laid ? try_every_offset(&survey, stencil) : try_every_line(&survey, players);
    *complaint = *pattern_complaint(survey.pattern);
    pattern_free(survey.pattern);
    if (!is_complete)
        return false;

    printf("\n  ");
    write_clipped(stdout, alternative, SCREEN_WIDTH - 3);
    putchar('\n');
    print_survey(&survey, stencil, can_be_laid);
    return true;
}

bool explain_coverage(const struct pattern *pattern, ttt_shape shape, int players,
                      struct complaint *complaint)
{
    static const int no_marks[MAX_CELLS];
    static struct subject empty; /* like the survey that points to it */
    make_subject(&empty, shape, pattern_flattening(pattern), no_marks);
    draw_board_and_offsets(&empty, no_marks, NULL, NULL);
    printf("\nEach alternative, and the cells that it covers wherever it fits the string:\n");

    struct span rest = pattern_body(pattern);
    for (int shown = 0; rest.length && shown < MOST_ALTERNATIVES; shown++) {
        const struct span alternative = take_alternative(pattern_literal(pattern), &rest);
        if (alternative.length &&
            !explain_alternative(pattern, alternative, &empty, players, complaint))
            return false;
    }
    if (rest.length)
        printf("\n  Only the first %d alternatives are shown.\n", MOST_ALTERNATIVES);
    if (has_empty_alternative(pattern_literal(pattern)))
        puts("\n  It also has an empty alternative, which covers no cells and needs no marks.");
    putchar('\n');
    say("Add a board to see the pattern matched against it. 'ttt grade' looks for boards that the "
        "pattern gets wrong.");
    return true;
}
