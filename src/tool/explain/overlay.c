#include "tool/explain/overlay.h"

#include "tool/base/numbers.h"
#include "tool/game/draw.h"

struct follower {
    const struct subject *subject;
    char *text;
    struct match_step last;
};

/* Writes what the last step matched. The path that succeeds overwrites the paths that failed. */
static bool follow_step(void *context, const struct match_step *step)
{
    struct follower *f = context;
    if (!step->backtracked && step->start == f->last.start) {
        for (int i = f->last.position; i < step->position; i++) {
            if (span_starts(f->last.item, "."))
                f->text[i] = '.';
            else
                f->text[i] = f->subject->text[i];
        }
    }
    f->last = *step;
    return true;
}

enum outcome match_overlay(struct pattern *pattern, const struct subject *subject,
                           struct overlay *overlay)
{
    const enum outcome outcome = pattern_match(pattern, subject);
    const struct extent match = outcome == MATCH ? pattern_extent(pattern) : (struct extent){0, 0};

    memcpy(overlay->text, subject->text, (size_t)subject->length + 1);
    overlay->alternative_end = NULL;
    struct follower follower = {subject, overlay->text, {.start = -1}};
    if (outcome == MATCH && pattern_trace(pattern, subject, follow_step, &follower) == MATCH)
        overlay->alternative_end = follower.last.item.text;
    else /* a pattern may be too large to trace, and its match is then shown without dots */
        memcpy(overlay->text, subject->text, (size_t)subject->length);

    memset(overlay->text, ' ', (size_t)match.start);
    memset(overlay->text + match.end, ' ', (size_t)(subject->length - match.end));
    return outcome;
}

void find_matched_cells(const struct subject *subject, const struct overlay *overlay, int *matched)
{
    for (int cell = 0; cell < cell_count(subject->shape); cell++) {
        const bool is_asked_for =
            overlay && !is_one_of(overlay->text[offset_of(subject, cell)], " .");
        matched[cell] = is_asked_for ? TTT_X : TTT_EMPTY;
    }
}

void write_columns(const char *text, int length)
{
    for (int i = 0; i < length; i++) {
        if (text[i] >= ' ' && text[i] <= '~')
            putchar(text[i]);
        else
            fputs(text[i] == '\n' ? "\u21B5" : "?", stdout);
    }
}

/* ---- The board ---- */

static void draw_row_of_offsets(const struct subject *subject, int row, int digits)
{
    for (int column = 0; column < subject->shape.columns; column++)
        printf(" %*d", digits, row * subject->stride + column);
    if (subject->flattening.separator == '-' && row + 1 < subject->shape.rows)
        paint(FAINT, " %*s", digits, "-");
}

void draw_board_and_offsets(const struct subject *subject, const int *cells,
                            const struct overlay *overlay, const int *missed)
{
    const ttt_shape shape = subject->shape;
    int matched[MAX_CELLS];
    find_matched_cells(subject, overlay, matched);
    const struct drawing drawing = {shape, cells, spacing_for(shape), matched, missed};

    const int columns = shape.columns;
    const int digits = snprintf(NULL, 0, "%d", subject->length - 1);
    const int board_width = larger(3 * columns, (int)strlen("board "));
    const bool offsets_fit = 6 + board_width + (digits + 1) * (columns + 1) < SCREEN_WIDTH;
    if (offsets_fit)
        paint(FAINT, "   %-*s   %s\n", board_width, "board", "offsets in the string");

    for (int row = 0; row < shape.rows; row++) {
        fputs("  ", stdout);
        const int width = draw_row(&drawing, row);
        if (offsets_fit) {
            printf("%*s", board_width - width + 3, "");
            draw_row_of_offsets(subject, row, digits);
        }
        putchar('\n');
    }
}

/* ---- The string ---- */

enum { MARGIN = sizeof "  pattern  " - 1 };

/* Draws part of an overlay, and returns its width. If that part is blank, it draws nothing. */
static int draw_overlay(const struct overlay *overlay, int start, int length)
{
    if (!overlay)
        return 0;
    const struct span part = strip_end((struct span){overlay->text + start, (size_t)length}, " ");
    if (part.length) {
        paint(FAINT, "  pattern  ");
        write_columns(part.text, (int)part.length);
    }
    return (int)part.length;
}

/* A string that is too wide for the screen is folded after each row, so that columns line up. */
static void draw_folded(const struct subject *subject, const struct overlay *overlay)
{
    paint(FAINT, "  offset   string, folded after each row\n");
    for (int start = 0; start < subject->length; start += subject->stride) {
        const int length = smaller(subject->length - start, subject->stride);
        paint(FAINT, "  %6d   ", start);
        write_columns(subject->text + start, length);
        putchar('\n');
        if (draw_overlay(overlay, start, length) > 0)
            putchar('\n');
    }
}

/* Returns whether there was room for the remark beside the overlay. */
static bool draw_unfolded(const struct subject *subject, const struct overlay *overlay,
                          const char *remark)
{
    paint(FAINT, "  offset   0");
    for (int offset = 5; offset < subject->length; offset += 5)
        paint(FAINT, offset <= 10 ? "    %d" : "   %d", offset);
    paint(FAINT, "\n  string   ");
    write_columns(subject->text, subject->length);
    putchar('\n');

    const int width = draw_overlay(overlay, 0, subject->length);
    if (width == 0)
        return false;
    const bool fits = remark && MARGIN + subject->length + 3 + (int)strlen(remark) < SCREEN_WIDTH;
    if (fits)
        printf("%*s%s", subject->length - width + 3, "", remark);
    putchar('\n');
    return fits;
}

void draw_string(const struct subject *subject, const struct overlay *overlay, const char *remark)
{
    bool has_remarked = false;
    if (MARGIN + subject->length < SCREEN_WIDTH)
        has_remarked = draw_unfolded(subject, overlay, remark);
    else
        draw_folded(subject, overlay);
    if (remark && !has_remarked)
        printf("  %s\n", remark);
}
