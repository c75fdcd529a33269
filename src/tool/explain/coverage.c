#include "tool/explain/coverage.h"

#include "tool/base/paint.h"
#include "tool/explain/draw.h"
#include "tool/explain/gallery.h"
#include "tool/game/line.h"
#include "tool/pattern/alternatives.h"

/* What one alternative covers. */
struct survey {
    struct pattern *pattern; /* in which only that alternative can match */
    const struct subject *empty;
    struct gallery lines, others;
    bool was_stopped;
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

/* If the alternative matches the board, adds the board to the gallery that it belongs to. */
static bool try_board(struct survey *survey, const int *cells)
{
    const ttt_shape shape = survey->empty->shape;
    struct subject subject;
    make_subject(&subject, shape, survey->empty->flattening, cells);
    pattern_renew_budget(survey->pattern);
    const enum outcome outcome = pattern_match(survey->pattern, &subject);
    survey->was_stopped = outcome == STOPPED;
    if (outcome != MATCH)
        return false;

    int line[TTT_MAX_SIDE];
    const int marks = cell_count(shape) - count_holding(shape, cells, TTT_EMPTY);
    if (!find_line(shape, cells, TTT_ANY, line))
        add_picture(&survey->others, &subject, cells, "not a line");
    else if (marks > shape.k)
        add_picture(&survey->others, &subject, cells, "more than a line");
    else
        add_picture(&survey->lines, &subject, cells, name_line(shape, line).text);
    return true;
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

static void try_every_offset(struct survey *survey, struct span stencil)
{
    int cells[MAX_CELLS];
    const int last_start = survey->empty->length - (int)stencil.length;
    for (int start = 0; start <= last_start && !survey->was_stopped; start++) {
        if (lay_stencil(survey->empty, stencil, start, cells))
            try_board(survey, cells);
    }
}

/* A line is shown once, for the first of the players for whom it is matched. */
static void try_line(struct survey *survey, const int *line, int players)
{
    int cells[MAX_CELLS];
    for (int player = TTT_X; player <= TTT_O && !survey->was_stopped; player++) {
        lay_line(survey->empty->shape, line, player, cells);
        if (includes(players, player) && try_board(survey, cells))
            return;
    }
}

static void try_every_line(struct survey *survey, int players)
{
    const ttt_shape shape = survey->empty->shape;
    int line[TTT_MAX_SIDE];
    for (int direction = 0; direction < count_directions(shape); direction++) {
        for (int cell = 0; cell < cell_count(shape); cell++) {
            if (line_from(shape, cell, direction, line))
                try_line(survey, line, players);
        }
    }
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
    if (can_be_laid)
        try_every_offset(&survey, stencil);
    else
        try_every_line(&survey, players);
    *complaint = *pattern_complaint(survey.pattern);
    pattern_free(survey.pattern);
    if (survey.was_stopped)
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
    struct subject empty;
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
