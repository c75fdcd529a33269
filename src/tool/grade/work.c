#include "tool/grade/work.h"

#include "tool/grade/program.h"
#include "tool/options/compile_pattern.h"

#include <errno.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

enum kind kind_of(const struct entry *entry)
{
    if (entry->flag != NO_FLAG)
        return entry->flag == FLAG_RUN ? COMMAND : ANSWER_FILE;
    if (is_program_name(entry->text))
        return PROGRAM;
    return has_ending(entry->text, ".txt") ? PATTERN_FILE : PATTERN;
}

/* Each function here that returns false has put the cause in the work's error. */

static bool cannot_read(struct work *work, const char *cause)
{
    return complain(&work->error, "cannot read %s: %s", quote(span_of(work->name)).text, cause);
}

static bool is_readable_file(struct work *work)
{
    struct stat file;
    if (stat(work->name, &file) != 0 || access(work->name, R_OK) != 0)
        return cannot_read(work, strerror(errno));
    return S_ISREG(file.st_mode) || cannot_read(work, "it is not an ordinary file");
}

/* ---- Patterns ---- */

static bool is_no_file(struct work *work)
{
    struct stat file;
    if (strcmp(work->name, "-") != 0 && lstat(work->name, &file) != 0)
        return true;
    const struct span name = span_of(work->name);
    const bool is_folder = stat(work->name, &file) == 0 && S_ISDIR(file.st_mode);
    const struct phrase advice =
        is_folder
            ? phrase("is a folder; name the files inside it, as in %s/*",
                     escape(strip_end(name, "/")).text)
            : phrase("does not end in .js, .mjs, .cjs, .py, .c or .txt; for another language, "
                     "give --run a command that reads boards and prints answers; for a file "
                     "of answers, use --answers");
    const bool is_like_pattern = span_is_all(name, "012XO_.-|") && span_has_any(name, "12XO");
    const struct phrase as_pattern = phrase("; if you mean a pattern, write '(?:%s)'", work->name);
    return complain(&work->error, "%s %s%s", quote(name).text, advice.text,
                    is_like_pattern ? as_pattern.text : "");
}

/* Leaves its text in the pattern, without a byte-order mark or the blanks round it. */
static bool read_pattern_file(struct work *work, struct flattening flattening)
{
    if (!is_readable_file(work))
        return false;
    FILE *file = fopen(work->name, "rb");
    if (!file)
        return cannot_read(work, strerror(errno));
    char *bytes = work->file_text;
    struct span text = {bytes, fread(bytes, 1, sizeof work->file_text - 1, file)};
    const bool is_whole = feof(file);
    fclose(file);
    if (!is_whole)
        return cannot_read(work, "it is longer than the limit of 16 KiB");
    if (span_has(text, '\0'))
        return cannot_read(work, describe_fault(&(struct fault){.kind = NOT_TEXT}, NULL).text);

    const char *blanks = is_in_boards(' ', flattening) ? "\r\n" : " \t\r\n";
    text = span_after(text, span_starts(text, "\uFEFF") ? strlen("\uFEFF") : 0);
    text = strip_end(strip_start(text, blanks), blanks);
    bytes[span_end(text) - bytes] = '\0';
    work->pattern.text = text.text;

    /* Only under the flag x is a line end not matched. */
    const bool has_flag_x = span_starts(text, "(?x") ||
                            (span_starts(text, "/") && strchr(strrchr(text.text, '/'), 'x'));
    if (span_has_any(text, "\r\n") && !has_flag_x)
        return complain(&work->error,
                        "the file has several lines, where it should have one pattern");
    return true;
}

static bool grade_pattern(struct work *work, const struct task *task)
{
    struct graded_pattern *graded = &work->pattern;
    struct scorecard *card = &graded->card;
    *graded = (struct graded_pattern){
        .text = work->name, .card = {.game = task->game, .given_player = task->options->player}};
    if (work->kind == PATTERN && !is_no_file(work))
        return false;
    work->may_show_error = true;
    if (work->kind == PATTERN_FILE && !read_pattern_file(work, task->flattening))
        return false;
    card->pattern = compile_pattern(graded->text, task->flattening, &graded->literal, &work->error);
    if (!card->pattern)
        return false;
    if (!score_boards(card, supply_for(&card->game), INFINITY))
        return complain(&work->error, "the pattern gave no answer: %s",
                        pattern_complaint(card->pattern)->message);
    graded->player = best_player(card);
    shrink_wrong_board(card, graded->player);
    if (!pattern_has_passed(graded))
        diagnose(card, graded->player, &graded->diagnosis);
    return true;
}

/* ---- Checkers ---- */

static bool run_job(struct work *work, struct job job, double timeout)
{
    work->checker.job = job;
    return run_checker(&work->checker, timeout) ||
           complain(&work->error, "cannot run %s: %s", quote(span_of(work->name)).text,
                    strerror(errno));
}

static void run_shell(void *context)
{
    const struct work *work = context;
    execl("/bin/sh", "sh", "-c", work->name, (char *)NULL);
}

static void run_program(struct work *work, struct program *program)
{
    struct graded_checker *graded = &work->checker;
    struct span *codes = graded->answers.codes.of;
    for (int i = 0; i < VERDICTS; i++)
        codes[i] = translate(codes[i], program->call.language);
    graded->warning = program->warning;
    graded->seconds_left = TIMEOUTS_IN_ALL * program->timeout - program->seconds;
    run_job(work, job_for(&program->checker), program->timeout);
    if (program->call.language != C || !was_stopped_by_sanitizer(graded->status))
        return;
    const struct crash crash = read_crash(&program->compiler, &graded->errors);
    graded->misbehaviour = crash.finding;
    graded->errors.length = crash.shown_length;
}

static bool grade_program(struct work *work, const struct task *task)
{
    static struct program program;
    program = (struct program){.file = work->name,
                               .function = task->options->function,
                               .call = task->call,
                               .timeout = task->options->timeout};
    program.call.returns_letters = may_be_string(work->checker.answers.codes.of[0]);
    const enum status status = program_prepare(&program);
    work->checker.call = program.call;
    work->checker.advice = program.advice;
    work->checker.errors = program.printed;
    switch (status) {
    case ALL_WELL: run_program(work, &program); break;
    case FINDING: fail_to_load(&work->checker, program.why); break;
    case TROUBLE: complain(&work->error, "%s", program.why.text); break;
    }
    program_end(&program);
    return has_grade(work);
}

static bool grade_checker(struct work *work, const struct task *task, const struct entry *entry)
{
    /* One --codes applies to every checker. Of several, the last before this checker does. */
    const struct options *options = task->options;
    const struct codes codes = options->codes_count > 1 ? entry->codes : options->codes;
    memset(&work->checker, 0, sizeof work->checker);
    work->checker.answers = (struct answers){.game = task->game, .codes = codes};
    work->checker.command = work->kind == COMMAND ? work->name : NULL;
    work->checker.call = usual_call(task->game.shape);
    work->checker.seconds_left = INFINITY;
    work->checker.evidence = evidence_new(work->kind == PROGRAM);

    if (work->kind == PROGRAM)
        return is_readable_file(work) && grade_program(work, task);
    if (work->kind == COMMAND)
        return run_job(work, (struct job){run_shell, work}, options->timeout);
    read_answer_file(&work->checker, work->name, options->dialect);
    return work->checker.answers.boards > 0 ||
           complain(&work->error, "%s has no board with an answer to grade",
                    quote(span_of(work->name)).text);
}

enum status grade_work(struct work *work, const struct task *task, const struct entry *entry)
{
    work->name = entry->text;
    work->kind = kind_of(entry);
    work->error = (struct complaint){.at = NULL};
    work->may_show_error = false;
    if (is_pattern(work->kind)) {
        if (!grade_pattern(work, task))
            return TROUBLE;
        return pattern_has_passed(&work->pattern) ? ALL_WELL : FINDING;
    }
    const bool has_graded = grade_checker(work, task, entry);
    evidence_free(work->checker.evidence);
    if (!has_graded)
        return TROUBLE;
    return has_failed(&work->checker) ? FINDING : ALL_WELL;
}

void work_end(struct work *work)
{
    if (is_pattern(work->kind))
        pattern_free(work->pattern.card.pattern);
}
