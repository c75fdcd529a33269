#include "tool/check/verdict.h"

#include "tool/base/paint.h"
#include "tool/game/line.h"
#include "tool/game/notation.h"

void begin_judgement(struct judgement *j, ttt_shape shape, const int *cells, struct span label,
                     int verdict)
{
    j->shape = shape;
    j->cells = cells;
    j->label = label;
    j->verdict = verdict;
    j->illegal = NULL;
    j->next_player = NOBODY;
}

void judge_legality(struct judgement *j, int first)
{
    const int turn = ttt_turn(j->shape, j->cells, first);
    if (turn < 0)
        j->illegal = ttt_message(turn);
    else
        j->next_player = turn;
}

/* The line is always the one that the regex finds, but the verdict stays the engine's. */
void find_winning_line(struct judgement *j, const ttt_checker *checker)
{
    if (!is_win(j->verdict))
        return;
    memset(j->line, 0, (size_t)j->shape.k * sizeof *j->line);
    const int by_regex = ttt_winning_line(checker, j->cells, j->line);
    if (!is_verdict(by_regex))
        j->verdict = by_regex;
}

static void print_verdict(const struct judgement *j, const ttt_checker *checker)
{
    paint(ink_of(j->verdict), "%s", ttt_message(j->verdict));
    if (is_win(j->verdict))
        printf(" on %s", name_line(j->shape, j->line).text);
    if (j->verdict == TTT_O_WINS && players_with_lines(checker, j->shape, j->cells) == TTT_ANY)
        printf("; X has a line too");
    if (j->next_player == TTT_ANY)
        printf(", either to move");
    else if (j->next_player != NOBODY)
        printf(", %c to move", letter(j->next_player));
}

void print_judgement(const struct judgement *j, const ttt_checker *checker)
{
    fputs(flat_of(j->shape, j->cells).text, stdout);
    fputs("  ", stdout);
    if (j->illegal) {
        paint(ALARM, "illegal");
        printf(": %s", j->illegal);
    } else {
        print_verdict(j, checker);
    }
    if (j->label.length) {
        fputs("  [", stdout);
        write_escaped(stdout, j->label);
        putchar(']');
    }
    putchar('\n');
}

static void print_line_json(ttt_shape shape, const int *line)
{
    fputs(",\"cells\":[", stdout);
    for (int i = 0; i < shape.k; i++)
        printf("%s[%d,%d]", i ? "," : "", line[i] / shape.columns, line[i] % shape.columns);
    putchar(']');
}

void print_judgement_json(const struct judgement *j)
{
    fputs("{\"board\":\"", stdout);
    fputs(flat_of(j->shape, j->cells).text, stdout);
    if (j->illegal)
        printf("\",\"illegal\":\"%s\"", j->illegal);
    else
        printf("\",\"result\":%d", j->verdict);
    if (!j->illegal && is_win(j->verdict))
        print_line_json(j->shape, j->line);
    if (j->next_player != NOBODY)
        printf(",\"next\":\"%s\"", player_name(j->next_player));
    if (j->label.length) {
        fputs(",\"label\":\"", stdout);
        print_json_text(j->label);
        putchar('"');
    }
    puts("}");
}

void print_unreadable(const struct record *record)
{
    paint(ALARM, "error");
    fputs(" at ", stdout);
    print_place(stdout, record);
    putchar('\n');
}

void print_unreadable_json(const struct record *record)
{
    fputs("{\"error\":\"", stdout);
    print_json_text(span_of(describe(record).text));
    fputs("\",\"at\":\"", stdout);
    print_json_text(span_of(record->source));
    print_line_and_column(stdout, record->at);
    puts("\"}");
}

/* For so few characters, this is faster than puts. */
void print_code_word(const char *word)
{
    while (*word)
        putchar_unlocked(*word++);
    putchar_unlocked('\n');
}

/* The same as printf("%d\n") for each, without a branch that depends on the verdict. */
void print_codes(const int *verdicts, size_t count)
{
    static const char words[VERDICTS][3] = {"-1", "0", "1", "2"};
    static const size_t lengths[VERDICTS] = {2, 1, 1, 1};
    if (count == 1) {
        print_code_word(words[verdict_index(*verdicts)]);
        return;
    }
    char text[3 * MAX_CELLS];
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const int index = verdict_index(verdicts[i]);
        memcpy(text + length, words[index], 2);
        length += lengths[index];
        text[length++] = '\n';
    }
    fwrite(text, 1, length, stdout);
}
