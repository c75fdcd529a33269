/* These ask glibc and macOS for MAP_ANONYMOUS, which POSIX has had only since 2024. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "tool/compare/guard.h"

#include "tool/base/clock.h"
#include "tool/base/progress.h"
#include "tool/compare/relay.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void *shared_new(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void shared_free(void *memory, size_t size)
{
    munmap(memory, size);
}

struct guarded {
    struct watch *watch;
    struct job job;
};

/* ---- In the other process ---- */

void enter_library(struct watch *watch, const void *caller, const int *board)
{
    watch->caller = caller;
    watch->board = board;
    watch->entries++;
    watch->is_in_library = true;
}

void leave_library(struct watch *watch)
{
    watch->is_in_library = false;
}

static void do_job(void *context)
{
    const struct guarded *guarded = context;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses nothing that was printed */
    setvbuf(stderr, NULL, _IONBF, 0);
    guarded->job.run(guarded->job.context);
    guarded->watch->has_finished = true;
    enter_library(guarded->watch, NULL, NULL); /* exit runs the libraries' destructors */
    exit(EXIT_SUCCESS);
}

/* ---- In ttt ---- */

/* Measures how long the other process has been in one call to a library. */
struct stopwatch {
    unsigned entries;
    const int *board;
    double last_look, seconds;
};

static double time_in_call(struct stopwatch *stopwatch, const struct watch *watch)
{
    const bool is_same_call = watch->is_in_library && watch->entries == stopwatch->entries &&
                              watch->board == stopwatch->board;
    const double passed = seconds_since(&stopwatch->last_look);
    stopwatch->entries = watch->entries;
    stopwatch->board = watch->board;
    stopwatch->seconds = is_same_call ? stopwatch->seconds + passed : 0;
    return stopwatch->seconds;
}

/* Returns false if time ran out. Otherwise it leaves the child's wait status in `status`. */
static bool wait_for(struct child *child, const struct watch *watch, double timeout,
                     struct relay *relay, int *status)
{
    struct stopwatch stopwatch = {0};
    while (child->lifeline >= 0 || child->errors >= 0) {
        struct pollfd files[] = {{child->errors, POLLIN, 0}, {child->lifeline, POLLIN, 0}};
        char bytes[1 << 16];
        poll(files, 2, 50);
        if (files[0].revents)
            relay_add(relay, child_receive(&child->errors, bytes, sizeof bytes));
        if (files[1].revents)
            child_receive(&child->lifeline, (char *)status, sizeof *status);
        if (watch->total)
            show_progress(watch->done, watch->total);
        if (time_in_call(&stopwatch, watch) > timeout)
            return false;
    }
    return true;
}

static void describe_death(int status, struct ending *ending)
{
    if (WIFSIGNALED(status))
        sprintf(ending->words, "crashed with signal %d (%.60s)", WTERMSIG(status),
                strsignal(WTERMSIG(status)));
    else
        sprintf(ending->words, "exited with status %d", WEXITSTATUS(status));
}

struct ending run_guarded(struct watch *watch, double timeout, struct job job)
{
    struct ending ending = {.kind = NOT_STARTED};
    struct child child;
    *watch = (struct watch){0};
    fflush(NULL); /* or both processes would write what is waiting */
    if (!child_start(&child, (struct job){do_job, &(struct guarded){watch, job}})) {
        sprintf(ending.words, "could not be started: %.60s", strerror(errno));
        return ending;
    }
    child_close(&child.input);

    struct relay relay = {0};
    int status = 0;
    const bool has_ended = wait_for(&child, watch, timeout, &relay, &status);
    child_end(&child);
    relay_end(&relay);

    ending.has_printed = relay.lines > 0;
    ending.kind = watch->has_finished ? FINISHED : has_ended ? DIED : HUNG;
    if (ending.kind == DIED)
        describe_death(status, &ending);
    if (ending.kind == HUNG)
        sprintf(ending.words, "did not return within %g s", timeout);
    return ending;
}
