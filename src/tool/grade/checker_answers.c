#include "tool/grade/checker_answers.h"

#include "tool/base/terminal.h"
#include "tool/input/source.h"

#include <sys/wait.h>

static enum mistake take_answer(struct graded_checker *graded, const int *cells, struct span answer)
{
    const enum mistake mistake = grade_answer(&graded->answers, cells, answer);
    if (graded->evidence)
        weigh_answer(graded->evidence, &graded->answers, cells, answer, mistake);
    return mistake;
}

/* ---- One run of a checker: it gets boards, one a line, and its answers are graded as they come */

enum { LONGEST_LINE = 4096 };

struct run {
    struct child child;
    struct graded_checker *graded;
    struct phrase first_answer; /* escaped */
    bool has_hung;              /* it was stopped while a board awaited its answer */
    bool was_killed;            /* by a signal */

    /* The same boards are made twice, so a checker may read as far ahead as it likes. */
    struct supply asked, answered;
    bool awaits_answer; /* for the board in `answered` */

    struct span unsent;
    char boards[PIPE_BYTES + ARGUMENT_SIZE];
    size_t line_length;
    char line[LONGEST_LINE];
};

static void send_boards(struct run *run)
{
    if (!run->unsent.length) {
        char *end = run->boards;
        while (end < run->boards + PIPE_BYTES && supply_next(&run->asked))
            end = write_argument(&run->graded->call, run->asked.cells, end);
        run->unsent = span_between(run->boards, end);
    }
    run->unsent = child_feed(&run->child, run->unsent);
}

static void end_line(struct run *run)
{
    struct graded_checker *graded = run->graded;
    const struct span answer = strip_end(trim((struct span){run->line, run->line_length}), " \t\r");
    run->line_length = 0;
    if (!run->awaits_answer && !answer.length) /* empty lines at the end do no harm */
        return;
    if (!*graded->stray.text && !is_code(&graded->answers.codes, answer))
        graded->stray = quote(answer);
    if (!graded->answers.boards)
        run->first_answer = escape(answer);

    if (run->awaits_answer) {
        const struct game *game = &graded->answers.game;
        const enum mistake mistake = take_answer(graded, run->answered.cells, answer);
        const bool is_wrong_code = mistake != NO_MISTAKE && mistake != NO_CODE;
        if (is_wrong_code &&
            offer_example(&graded->witness, game->shape, game->first, run->answered.cells))
            graded->answer_for_witness = escape(answer);
        run->awaits_answer = supply_next(&run->answered);
        run->child.waited = 0;
    } else {
        graded->is_out_of_step = true;
        graded->misbehaviour = phrase("It gave more answers than there are boards.");
    }
}

static void take_answers(struct run *run, struct span text)
{
    for (size_t i = 0; i < text.length && !has_misbehaved(run->graded); i++) {
        if (text.text[i] == '\n')
            end_line(run);
        else if (run->line_length < LONGEST_LINE)
            run->line[run->line_length++] = text.text[i];
        else
            run->graded->misbehaviour =
                phrase("It printed a line of over %d bytes, and was stopped.", LONGEST_LINE);
    }
}

/* A shell whose command was killed exits with 128 plus the signal. This is that signal, or 0. */
static int signal_in(int status)
{
    enum { LAST_COMMON_SIGNAL = 31 };
    const int signal = WIFEXITED(status) ? WEXITSTATUS(status) - 128 : 0;
    return signal > 0 && signal <= LAST_COMMON_SIGNAL ? signal : 0;
}

/* Empty if it ended as it should. */
static struct phrase describe_ending(const struct run *run, double timeout)
{
    const int status = run->child.status;
    if (status == STILL_RUNNING && run->graded->seconds_left <= 0)
        return phrase("It had taken %g s in all, and was stopped.", TIMEOUTS_IN_ALL * timeout);
    if (status == STILL_RUNNING && run->awaits_answer)
        return phrase("It gave no answer for %g s, and was stopped.", timeout);
    if (status == STILL_RUNNING)
        return phrase("It had not exited %g s after its last answer, and was stopped.", timeout);
    if (signal_in(status))
        return phrase("It ended with status %d, which stands for signal %d (%s).",
                      WEXITSTATUS(status), signal_in(status), strsignal(signal_in(status)));
    if (WIFEXITED(status) && WEXITSTATUS(status) == 127)
        return phrase("It exited with status 127, which stands for a command that was not found.");
    if (status != 0)
        return phrase("It %s.", describe_exit(status, "was killed by").text);
    if (run->awaits_answer)
        return phrase("It exited before it had answered for every board, or it skipped some.");
    return (struct phrase){""};
}

/* False, with errno set, if the checker cannot be started. */
static bool run_once(struct run *run, struct graded_checker *graded, struct supply boards,
                     double timeout)
{
    struct child *child = &run->child;
    *run = (struct run){.graded = graded, .asked = boards, .answered = boards};
    run->awaits_answer = supply_next(&run->answered);
    if (!child_start(child, graded->job, graded->command ? ANY_MEMORY : LIMITED_MEMORY))
        return false;
    while (!has_misbehaved(graded) && child->seconds < graded->seconds_left &&
           child_wait(child, timeout)) {
        if (child->wants_input)
            send_boards(run);
        take_answers(run, child->new_output);
        add_to_tail(&graded->errors, child->new_errors);
        show_progress(run->answered.made, run->answered.total);
    }
    child_end(child);
    graded->seconds_left -= child->seconds;

    const int status = graded->status = child->status;
    if (run->line_length && status == 0 && !has_misbehaved(graded))
        end_line(run); /* a last line may lack its end */
    if (!has_misbehaved(graded)) {
        graded->misbehaviour = describe_ending(run, timeout);
        run->has_hung = status == STILL_RUNNING && run->awaits_answer;
        run->was_killed = status != STILL_RUNNING && (WIFSIGNALED(status) || signal_in(status));
    }
    memcpy(graded->first_missing, run->answered.cells, sizeof run->answered.cells);
    for (; run->awaits_answer; run->awaits_answer = supply_next(&run->answered))
        graded->missing++;
    hide_progress();
    return true;
}

/* ---- More runs, each on a single board, to make sure of what the report will say ---- */

/* Leaves the answer in `run->graded`, which lasts until the next call. */
static bool run_alone(struct run *run, struct graded_checker *graded, const int *cells,
                      double timeout)
{
    static struct graded_checker on_one_board;
    const struct answers *answers = &graded->answers;
    memset(&on_one_board, 0, sizeof on_one_board);
    on_one_board.job = graded->job;
    on_one_board.command = graded->command;
    on_one_board.call = graded->call;
    on_one_board.seconds_left = graded->seconds_left;
    on_one_board.answers = (struct answers){.game = answers->game, .codes = answers->codes};
    const bool has_run =
        run_once(run, &on_one_board, supply_of_one(answers->game.shape, cells), timeout);
    graded->seconds_left = on_one_board.seconds_left;
    return has_run;
}

static bool gave_one_answer(const struct run *run)
{
    return run->graded->answers.boards == 1 && !run->graded->is_out_of_step;
}

/* One line too many puts all the later answers beside the wrong boards, and it may be any line. */
static void discard_answers(struct graded_checker *graded)
{
    struct answers *answers = &graded->answers;
    struct supply supply = supply_for(&answers->game);
    supply_next(&supply);
    memcpy(graded->first_missing, supply.cells, sizeof supply.cells);
    graded->missing += answers->boards;
    *answers = (struct answers){.game = answers->game, .codes = answers->codes};
}

static bool gave_the_same(const struct run *alone, const struct phrase *before)
{
    return gave_one_answer(alone) && strcmp(alone->first_answer.text, before->text) == 0;
}

/*
 * A stray line or a lost one may have put answers beside the wrong boards, even if there is a line
 * for each board. Then a wrong answer does not come again when its board is given alone.
 */
static bool check_step(struct graded_checker *graded, struct run *second, double timeout)
{
    const bool may_be_out_of_step = graded->command && (*graded->stray.text || graded->missing);
    if (!may_be_out_of_step || !graded->witness.found || graded->is_out_of_step)
        return true;
    if (!run_alone(second, graded, graded->witness.cells, timeout))
        return false;
    graded->is_out_of_step = !gave_the_same(second, &graded->answer_for_witness);
    graded->may_skip_boards = graded->is_out_of_step;
    if (graded->is_out_of_step && !has_misbehaved(graded))
        graded->misbehaviour = phrase("Its answers are out of step with the boards.");
    return true;
}

/* An error's message or an object's address may change from run to run, and shows nothing. */
static void confirm_example(struct cause *cause, const struct run *alone)
{
    const struct codes *codes = &alone->graded->answers.codes;
    cause->answer_alone = alone->first_answer;
    cause->differs_alone =
        gave_one_answer(alone) && verdict_for(codes, span_of(cause->answer.text)) !=
                                      verdict_for(codes, span_of(cause->answer_alone.text));
}

void fail_to_load(struct graded_checker *graded, struct phrase why)
{
    graded->never_loaded = true;
    graded->misbehaviour = why;
    for (struct supply all = supply_for(&graded->answers.game); supply_next(&all);)
        graded->missing++;
}

bool run_checker(struct graded_checker *graded, double timeout)
{
    static struct run first, second;
    if (!run_once(&first, graded, supply_for(&graded->answers.game), timeout))
        return false;
    if (!check_step(graded, &second, timeout))
        return false;
    if (graded->is_out_of_step) {
        discard_answers(graded);
        return true;
    }
    if (graded->seconds_left <= 0 && first.child.status == STILL_RUNNING)
        graded->advice = phrase("A file has %d times --timeout in all.", TIMEOUTS_IN_ALL);
    find_causes(graded->evidence, &graded->answers, graded->missing > 0, &graded->causes);
    for (int i = 0; i < graded->causes.count && graded->seconds_left > 0; i++) {
        if (!run_alone(&second, graded, graded->causes.list[i].example.cells, timeout))
            return false;
        confirm_example(&graded->causes.list[i], &second);
    }
    if (!graded->command) /* an adapter has no buffer */
        return true;

    /* A program writes out its buffer when it exits, but not when it is killed. */
    graded->may_be_buffered = first.has_hung;
    if (graded->missing && first.was_killed) {
        if (!run_alone(&second, graded, graded->first_missing, timeout))
            return false;
        graded->may_be_buffered = gave_one_answer(&second);
    }
    return true;
}

/* ---- A file of answers: each record is a board, and its label is the answer ---- */

static bool seen[MOST_BOARDS_TRIED]; /* by the board, as a number in base 3 */

/* Ticks a board off. Returns whether this is the first time. */
static bool tick_off(ttt_shape shape, const int *cells)
{
    int number = 0;
    for (int i = 0; i < cell_count(shape); i++)
        number = number * 3 + cells[i];
    const bool was_seen = seen[number];
    seen[number] = true;
    return !was_seen;
}

static unsigned long long count_unseen(const struct game *game)
{
    unsigned long long count = 0;
    for (struct supply all = supply_for(game); supply_next(&all);) {
        if (tick_off(game->shape, all.cells))
            count++;
    }
    return count;
}

static void refuse(struct graded_checker *graded, const struct record *record)
{
    report_unreadable(record);
    graded->unreadable++;
}

static void grade_record(void *context, const struct record *record)
{
    struct graded_checker *graded = context;
    struct answers *answers = &graded->answers;
    const struct game *game = &answers->game;
    if (record->fault) {
        refuse(graded, record);
    } else if (record->label.doubt && !is_code(&answers->codes, record->label.text)) {
        const struct fault fault = {.kind = record->label.doubt};
        struct record unanswered = *record;
        unanswered.fault = &fault;
        refuse(graded, &unanswered);
    } else if (counts_in_game(game, record->cells)) {
        take_answer(graded, record->cells, record->label.text);
        if (!is_sampled(game) && tick_off(game->shape, record->cells))
            graded->distinct++;
        show_progress_count(answers->boards, "boards");
    }
}

void read_answer_file(struct graded_checker *graded, const char *name, struct dialect dialect)
{
    const struct game *game = &graded->answers.game;
    const struct input input = {
        .dialect = &dialect, .names = &name, .count = 1, .files_only = true};
    dialect.has_answers = true;
    memset(seen, 0, sizeof seen);
    read_input(&input, grade_record, graded);
    hide_progress();
    find_causes(graded->evidence, &graded->answers, false, &graded->causes);
    if (!is_sampled(game))
        graded->missing = count_unseen(game);
}
