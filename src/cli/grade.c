/* `ttt grade`: finds the boards that someone's own pattern or checker gets wrong. */
#include "teach/grade.h"
#include "cli/learner.h"
#include "cli/options.h"
#include "cli/values.h"
#include "input/source.h"
#include "sample/supply.h"
#include "teach/answers.h"
#include "teach/draw.h"
#include "teach/faults.h"

/* How many cells, over all its boards, a sample has. */
enum { SAMPLE_CELLS = 2 << 20 };

static void print_json_start(ttt_shape shape, unsigned long long boards, unsigned long long wrong,
                             const struct example *example)
{
    printf("{\"boards\":%llu,\"wrong\":%llu,\"example\":%s", boards, wrong,
           example->found ? "\"" : "null");
    if (example->found) {
        print_flat(shape, example->cells);
        putchar('"');
    }
}

static void draw_example(ttt_shape shape, const struct example *example)
{
    struct subject subject;
    make_subject(&subject, shape, REFERENCE_FLATTENING, example->cells);
    printf("\nThe smallest wrong board%s is%c%s:\n",
           example->reachable ? " that a game can reach" : "", subject.length > 30 ? '\n' : ' ',
           subject.text);
    draw_board(&subject, example->cells, NULL, false);
}

/* ---- A pattern ---- */

static void print_grade(const struct options *options, const struct grade *grade, int player,
                        bool sampled)
{
    static const char *const whose[] = {"", "X", "O", "either player"};
    const struct score *score = &grade->scores[player];
    say("Graded as a pattern for %s%s, on %s %s %sboards%s.", whose[player],
        options->player ? "" : ", which fits it best", sampled ? "a sample of" : "all",
        number(grade->boards).text, legal_first(options) ? "legal " : "",
        sampled ? " with planted lines, wrapped runs and near misses" : "");
    if (!score->wrong.found) {
        paint(BOLD, "It is right on every one.\n");
        return;
    }
    paint(ALARM, "It is wrong on %s", number(score->missed + score->false_matches).text);
    printf(": %s missed, and %s falsely matched.\n\n", number(score->missed).text,
           number(score->false_matches).text);
    print_faults(grade, player);
    draw_example(grade->shape, &score->wrong);
    if (players_with_lines(grade->oracle, grade->shape, score->wrong.cells) & player)
        say("The pattern does not match it, but %s has a line.",
            player == TTT_ANY ? "a player" : whose[player]);
    else
        say("The pattern matches it, but %s has %s line.",
            player == TTT_ANY ? "nobody" : whose[player], player == TTT_ANY ? "a" : "no");
    say("To see why, give that board to ttt explain --pattern.");
}

static enum status grade_boards(const struct options *options, struct grade *grade)
{
    const ttt_shape shape = grade->shape;
    const bool sampled = cell_count(shape) > EVERY_BOARD_LIMIT;
    struct supply supply = {.kind = sampled ? TRAPS : EVERY_BOARD,
                            .shape = shape,
                            .first = legal_first(options),
                            .seed = options->seed,
                            .total = sampled ? SAMPLE_CELLS / (unsigned)cell_count(shape)
                                             : count_boards(shape)};
    while (supply_next(&supply)) {
        if (grade_board(grade, supply.cells) > MATCH)
            return trouble("the pattern gave no answer: %s",
                           pattern_complaint(grade->pattern)->message);
        show_progress(supply.drawn, supply.total);
    }
    hide_progress();

    const int player = options->player ? options->player : best_player(grade);
    const struct score *score = &grade->scores[player];
    if (options->format == JSON) {
        print_json_start(shape, grade->boards, score->missed + score->false_matches, &score->wrong);
        printf(",\"player\":\"%s\",\"missed\":%llu,\"false_matches\":%llu}\n", player_name(player),
               score->missed, score->false_matches);
    } else {
        print_grade(options, grade, player, sampled);
    }
    return score->wrong.found ? FINDING : ALL_WELL;
}

static enum status grade_pattern(const struct options *options, const ttt_checker *oracle)
{
    static struct grade grade;
    if (refuse_flags(options, COLUMNS | INPUT, " without --answers") ||
        !choose_flattening(options, &grade.flattening))
        return TROUBLE;
    grade.shape = options->dialect.shape;
    grade.oracle = oracle;
    grade.first = options->first;
    grade.pattern = compile_or_report(options->arguments[0]);
    const enum status status = grade.pattern ? grade_boards(options, &grade) : TROUBLE;
    pattern_free(grade.pattern);
    return status;
}

/* ---- A checker's answers ---- */

struct sheet {
    const struct options *options;
    struct answers answers;
};

static void grade_record(struct sheet *sheet, struct record *record)
{
    char cause[sizeof(struct quoted) + 64] = "this board has no answer after it";
    struct fault fault;
    int answer = 0;
    if (!record->fault && !parse_answer(record->label, &answer)) {
        if (record->label.length)
            snprintf(cause, sizeof cause, "the answer %s is not -1, 0, 1 or 2",
                     quote(record->label).text);
        refuse_record(record, &fault, cause);
    }
    if (record->fault) {
        report_unreadable(record);
    } else if (is_kept(sheet->options, record->cells)) {
        grade_answer(&sheet->answers, record->cells, answer);
        show_progress(sheet->answers.boards, 0);
    }
}

static void print_coverage(const struct answers *answers)
{
    printf("The file answers for %s board%s", number(answers->boards).text,
           plural(answers->boards));
    if (answers->distinct) {
        struct supply legal = {.shape = answers->shape,
                               .first = answers->first,
                               .total = count_boards(answers->shape)};
        unsigned long long count = 0;
        while (supply_next(&legal))
            count++;
        if (answers->distinct < answers->boards)
            printf(", %s of them different", number(answers->distinct).text);
        printf(".\nThere are %s legal boards, and %s in all", number(count).text,
               number(legal.total).text);
    }
    puts(".");
}

static enum status grade_answers(const struct options *options, const ttt_checker *oracle)
{
    static struct sheet sheet;
    struct answers *answers = &sheet.answers;
    if (refuse_flags(options, PLAYER | SEPARATOR | SEED, " with --answers"))
        return TROUBLE;
    sheet.options = options;
    answers->shape = options->dialect.shape;
    answers->oracle = oracle;
    answers->first = options->first;
    struct input input = input_from(&options->dialect, &options->answers, 1);
    input.files_only = true;
    for (struct record record; input_next(&input, &record);)
        grade_record(&sheet, &record);
    hide_progress();
    if (!answers->boards)
        return trouble("%s has no board with an answer to grade",
                       quote(span_of(options->answers)).text);

    if (options->format == JSON) {
        print_json_start(answers->shape, answers->boards, answers->wrong, &answers->example);
        puts("}");
    } else if (answers->wrong) {
        print_coverage(answers);
        paint(ALARM, "The checker is wrong on %s:\n", number(answers->wrong).text);
        print_mistakes(answers);
        draw_example(answers->shape, &answers->example);
        say("The checker says %d (%s), but the answer is %d (%s).", answers->given,
            ttt_message(answers->given), answers->right, ttt_message(answers->right));
    } else {
        print_coverage(answers);
        paint(BOLD, "The checker is right on every one that it answers for.\n");
    }
    return answers->wrong ? FINDING : ALL_WELL;
}

static enum status run(const struct options *options)
{
    if (!options->answers == !options->argument_count)
        return bad_usage(options, "grade takes either a pattern or --answers FILE");
    ttt_checker *oracle = make_checker(options, "bitmask");
    const enum status status =
        oracle ? (options->answers ? grade_answers : grade_pattern)(options, oracle) : TROUBLE;
    ttt_checker_free(oracle);
    return status;
}

const struct command grade_command = {
    "grade",
    "PATTERN | --answers FILE",
    "find the boards that your own pattern or checker gets wrong",
    "A pattern should match just the boards on which a player has a line; --marks\n"
    "and --separator say how you flatten. Each line of a file of answers is a board\n"
    "and your checker's code for it: -1, 0, 1 or 2.\n\n"
    "Examples:\n"
    "  ttt grade '111|1...1...1|1....1....1'\n"
    "  ttt grade --separator none --marks X,O,_ '/XXX|X..X..X/g'\n"
    "  ttt grade --answers answers.txt\n",
    SIZE | K | MARKS | COLUMNS | INPUT | LEGAL | FIRST | FORMAT | PLAYER | SEPARATOR | SEED |
        ANSWERS,
    1,
    run};
