#include "tool/grade/exam.h"

#include "tool/base/child.h"
#include "tool/base/clock.h"
#include "tool/base/progress.h"
#include "tool/game/notation.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_BYTES = 1 << 16, LONGEST_LINE = 4096, STILL_RUNNING = -1 };

struct exam {
    struct child child;
    struct work *work;
    struct run_notes *notes;

    /* The same boards are made twice, so a checker may read as far ahead as it likes. */
    struct supply asked, graded;
    bool awaits_answer; /* for the board in `graded` */

    double timeout, waited; /* since its last answer */
    int status;             /* from waitpid, or STILL_RUNNING */
    struct span unsent;
    char boards[PIPE_BYTES + ARRAY_SIZE];
    size_t line_length;
    char line[LONGEST_LINE];
};

static void run_shell(void *context)
{
    const struct work *work = context;
    execl("/bin/sh", "sh", "-c", work->name, (char *)NULL);
}

static void send_boards(struct exam *e)
{
    if (!e->unsent.length) {
        char *end = e->boards;
        while (end < e->boards + PIPE_BYTES && supply_next(&e->asked))
            end = write_array(e->asked.shape, e->asked.cells, end);
        e->unsent = span_between(e->boards, end);
    }
    if (!e->unsent.length) { /* that was the last board */
        child_close(&e->child.input);
        return;
    }
    const ssize_t sent = write(e->child.input, e->unsent.text, e->unsent.length);
    if (sent > 0)
        e->unsent = span_after(e->unsent, (size_t)sent);
    else if (sent == 0 || (errno != EAGAIN && errno != EINTR))
        child_close(&e->child.input);
}

static void end_line(struct exam *e)
{
    const struct span answer = strip_end(trim((struct span){e->line, e->line_length}), " \t\r");
    e->line_length = 0;
    if (!e->awaits_answer && !answer.length) /* empty lines at the end do no harm */
        return;
    if (!*e->work->stray.text && !is_code(&e->work->answers.codes, answer))
        e->work->stray = quote(answer);
    if (!*e->notes->first_answer.text)
        e->notes->first_answer = quote(answer);

    if (e->awaits_answer) {
        grade_answer(&e->work->answers, e->graded.cells, answer);
        e->awaits_answer = supply_next(&e->graded);
        e->waited = 0;
        show_progress(e->graded.made, e->graded.total);
    } else {
        e->work->is_out_of_step = true;
        sprintf(e->work->misbehaviour, "It gave more answers than there are boards.");
    }
}

static void take_answers(struct exam *e)
{
    char bytes[PIPE_BYTES];
    const struct span text = child_receive(&e->child.output, bytes, sizeof bytes);
    for (size_t i = 0; i < text.length && !*e->work->misbehaviour; i++) {
        if (text.text[i] == '\n')
            end_line(e);
        else if (e->line_length < LONGEST_LINE)
            e->line[e->line_length++] = text.text[i];
        else
            sprintf(e->work->misbehaviour, "It printed a line of over %d bytes, and was stopped.",
                    LONGEST_LINE);
    }
}

/* Keeps only the end of stderr, which is where a language says what went wrong. */
static void take_errors(struct exam *e)
{
    struct work *work = e->work;
    char bytes[sizeof work->stderr_end + PIPE_BYTES];
    memcpy(bytes, work->stderr_end, work->stderr_length);
    const struct span more =
        child_receive(&e->child.errors, bytes + work->stderr_length, PIPE_BYTES);
    const size_t length = work->stderr_length + more.length;
    work->stderr_length = length < sizeof work->stderr_end ? length : sizeof work->stderr_end;
    memcpy(work->stderr_end, bytes + length - work->stderr_length, work->stderr_length);
}

static void converse(struct exam *e)
{
    struct child *c = &e->child;
    double last_look = seconds_now();
    while ((c->output >= 0 || c->errors >= 0 || c->lifeline >= 0) && !*e->work->misbehaviour &&
           e->waited < e->timeout) {
        struct pollfd files[] = {{c->input, POLLOUT, 0},
                                 {c->output, POLLIN, 0},
                                 {c->errors, POLLIN, 0},
                                 {c->lifeline, POLLIN, 0}};
        poll(files, 4, 20);
        e->waited += seconds_since(&last_look);
        if (files[0].revents)
            send_boards(e);
        if (files[1].revents)
            take_answers(e);
        if (files[2].revents)
            take_errors(e);
        if (files[3].revents)
            child_receive(&c->lifeline, (char *)&e->status, sizeof e->status);
    }
}

/* The signal that killed the checker, or 0. A shell reports its child's as 128 plus the signal. */
static int signal_in(int status)
{
    enum { LAST_COMMON_SIGNAL = 31 };
    if (WIFSIGNALED(status))
        return WTERMSIG(status);
    const int signal = WEXITSTATUS(status) - 128;
    return signal > 0 && signal <= LAST_COMMON_SIGNAL ? signal : 0;
}

static void describe_ending(const struct exam *e, char *misbehaviour)
{
    if (e->status == STILL_RUNNING && e->awaits_answer)
        sprintf(misbehaviour, "It gave no answer for %g s, and was stopped.", e->timeout);
    else if (e->status == STILL_RUNNING)
        sprintf(misbehaviour, "It had not exited %g s after its last answer, and was stopped.",
                e->timeout);
    else if (WIFSIGNALED(e->status))
        sprintf(misbehaviour, "It was killed by signal %d (%.60s).", WTERMSIG(e->status),
                strsignal(WTERMSIG(e->status)));
    else if (signal_in(e->status))
        sprintf(misbehaviour, "It ended with status %d, which stands for signal %d (%.60s).",
                WEXITSTATUS(e->status), signal_in(e->status), strsignal(signal_in(e->status)));
    else if (WEXITSTATUS(e->status) == 127)
        sprintf(misbehaviour,
                "It exited with status 127, which stands for a command that was not found.");
    else if (WEXITSTATUS(e->status))
        sprintf(misbehaviour, "It exited with status %d.", WEXITSTATUS(e->status));
    else if (e->awaits_answer)
        sprintf(misbehaviour,
                "It exited before it had answered for every board, or it skipped some.");
}

bool run_once(struct work *work, struct supply boards, double timeout, struct run_notes *notes)
{
    static struct exam e;
    e = (struct exam){.work = work, .notes = notes, .timeout = timeout, .status = STILL_RUNNING};
    e.asked = e.graded = boards;
    e.awaits_answer = supply_next(&e.graded);
    *notes = (struct run_notes){.has_hung = false};
    if (!child_start(&e.child, (struct job){run_shell, work}))
        return false;
    converse(&e);
    child_end(&e.child);

    if (e.line_length && e.status == 0 && !*work->misbehaviour) /* a last line may lack its end */
        end_line(&e);
    if (!*work->misbehaviour) {
        describe_ending(&e, work->misbehaviour);
        notes->has_hung = e.status == STILL_RUNNING && e.awaits_answer;
        notes->was_killed = e.status != STILL_RUNNING && signal_in(e.status) != 0;
    }
    memcpy(work->first_missing, e.graded.cells, sizeof e.graded.cells);
    for (; e.awaits_answer; e.awaits_answer = supply_next(&e.graded))
        work->missing++;
    hide_progress();
    return true;
}
