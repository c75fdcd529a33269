#include "grade/exam.h"

#include "grade/child.h"
#include "text/clock.h"
#include "text/progress.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, LONGEST_LINE = 4096 };

/* The boards are made twice over, to ask and to grade, so a checker may read as far ahead as it
 * likes. */
struct exam {
    struct child child;
    struct answers *answers;
    struct supply asked, graded;
    bool has_next; /* `graded` holds the board whose answer is due */
    double timeout, deadline;
    int status; /* or -1 until it has exited */
    struct span unsent;
    char boards[CHUNK + ARRAY_SIZE];
    size_t line_length;
    char line[LONGEST_LINE];
};

static void stop_using(int *file)
{
    close(*file);
    *file = -1;
}

static void send_boards(struct exam *e)
{
    if (!e->unsent.length) {
        char *end = e->boards;
        while (end < e->boards + CHUNK && supply_next(&e->asked))
            end = write_array(e->asked.shape, e->asked.cells, end);
        e->unsent = span_between(e->boards, end);
    }
    const ssize_t sent =
        e->unsent.length ? write(e->child.input, e->unsent.text, e->unsent.length) : 0;
    if (sent > 0)
        e->unsent = span_after(e->unsent, (size_t)sent);
    else if (sent == 0 || (errno != EAGAIN && errno != EINTR))
        stop_using(&e->child.input);
}

static void end_line(struct exam *e)
{
    const struct span answer = strip_end(trim((struct span){e->line, e->line_length}), " \t\r");
    e->line_length = 0;
    if (e->has_next) {
        grade_answer(e->answers, e->graded.cells, answer);
        e->has_next = supply_next(&e->graded);
        e->deadline = seconds_now() + e->timeout;
        show_progress(e->graded.drawn, e->graded.total);
    } else if (answer.length) {
        sprintf(e->answers->finding, "It gave more answers than there are boards.");
    }
}

/* Returns what has come, and closes the file at its end. */
static struct span receive(int *file, char *bytes, size_t size)
{
    const ssize_t length = read(*file, bytes, size);
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        stop_using(file);
    return (struct span){bytes, length > 0 ? (size_t)length : 0};
}

static void take_answers(struct exam *e)
{
    char bytes[CHUNK];
    const struct span text = receive(&e->child.output, bytes, sizeof bytes);
    for (size_t i = 0; i < text.length && !*e->answers->finding; i++) {
        if (text.text[i] == '\n')
            end_line(e);
        else if (e->line_length < LONGEST_LINE)
            e->line[e->line_length++] = text.text[i];
        else
            sprintf(e->answers->finding, "It printed a line of over %d bytes, and was stopped.",
                    LONGEST_LINE);
    }
}

static void take_errors(struct exam *e)
{
    struct answers *a = e->answers;
    char bytes[sizeof a->errors + CHUNK];
    memcpy(bytes, a->errors, a->error_length);
    const size_t length =
        a->error_length + receive(&e->child.errors, bytes + a->error_length, CHUNK).length;
    a->error_length = length < sizeof a->errors ? length : sizeof a->errors;
    memcpy(a->errors, bytes + length - a->error_length, a->error_length);
}

static void converse(struct exam *e)
{
    struct child *c = &e->child;
    while ((c->output >= 0 || c->errors >= 0 || c->lifeline >= 0) && !*e->answers->finding &&
           seconds_now() < e->deadline) {
        struct pollfd files[] = {{c->input, POLLOUT, 0},
                                 {c->output, POLLIN, 0},
                                 {c->errors, POLLIN, 0},
                                 {c->lifeline, POLLIN, 0}};
        poll(files, 4, 20);
        if (files[0].revents)
            send_boards(e);
        if (files[1].revents)
            take_answers(e);
        if (files[2].revents)
            take_errors(e);
        if (files[3].revents)
            receive(&c->lifeline, (char *)&e->status, sizeof e->status);
    }
}

static void describe_ending(const struct exam *e, char *finding)
{
    if (e->status < 0 && e->has_next)
        sprintf(finding, "It gave no answer for %g s, and was stopped.", e->timeout);
    else if (e->status < 0)
        sprintf(finding, "It had not exited %g s after its last answer, and was stopped.",
                e->timeout);
    else if (WIFSIGNALED(e->status))
        sprintf(finding, "It was killed by signal %d (%.60s).", WTERMSIG(e->status),
                strsignal(WTERMSIG(e->status)));
    else if (WEXITSTATUS(e->status))
        sprintf(finding, "It exited with status %d.", WEXITSTATUS(e->status));
    else if (e->has_next)
        sprintf(finding, "It exited before it had answered for every board.");
}

bool run_checker(const char *command, double timeout, struct answers *answers)
{
    static struct exam e;
    e = (struct exam){.answers = answers, .timeout = timeout, .status = -1};
    e.asked = e.graded = supply_for(&answers->task);
    e.has_next = supply_next(&e.graded);
    e.deadline = seconds_now() + timeout;
    if (!child_start(&e.child, command))
        return false;
    converse(&e);
    child_end(&e.child);

    if (e.line_length && e.status == 0 && !*answers->finding) /* a last line may lack its end */
        end_line(&e);
    if (!*answers->finding)
        describe_ending(&e, answers->finding);
    memcpy(answers->first_missing, e.graded.cells, sizeof e.graded.cells);
    for (; e.has_next; e.has_next = supply_next(&e.graded))
        answers->missing++;
    hide_progress();
    return true;
}
