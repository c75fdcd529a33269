/*
 *     ttt ---lifeline--- keeper --- the child, in a process group of its own
 *
 * The keeper is a process whose one job is to kill that group. It does so when the child exits,
 * or when the lifeline closes. The kernel closes the lifeline however ttt dies, so Ctrl-C and even
 * SIGKILL need no handler here. The keeper blocks every signal that it can, so that one which is
 * sent to both processes, as by `pkill ttt`, leaves it to do its job.
 */
#include "tool/base/child.h"

#include "tool/base/clock.h"
#include "tool/base/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#endif

#ifdef __linux__
#include <sys/prctl.h>

/* A daemon leaves the process group. This makes it the keeper's child once its parent ends. */
static void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1UL, 0UL, 0UL, 0UL);
}
#else
static void adopt_orphans(void)
{
}
#endif

/* A number from one of Linux's files about a process, counted from 0. Elsewhere it is 0. */
static long read_from_proc(struct phrase path, int index)
{
    char text[64] = "";
    const int file = open(path.text, O_RDONLY);
    const ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    char *next = text;
    for (int i = 0; i < index; i++)
        next += strcspn(next + 1, " ") + 1;
    return length > 0 ? strtol(next, NULL, 10) : 0;
}

static void end_orphans(void)
{
    for (;;) {
        const pid_t orphan =
            (pid_t)read_from_proc(phrase("/proc/self/task/%d/children", getpid()), 0);
        if (orphan <= 0 || kill(orphan, SIGKILL) != 0)
            return;
        waitpid(orphan, NULL, 0);
    }
}

/* setrlimit would count address space, of which the sanitizers and Node reserve far more. */
static bool holds_too_much(pid_t child)
{
    enum { GIB = 1 << 30 };
#ifdef __APPLE__
    struct rusage_info_v0 usage;
    return proc_pid_rusage(child, RUSAGE_INFO_V0, (rusage_info_t *)&usage) == 0 &&
           usage.ri_phys_footprint > GIB;
#else
    return read_from_proc(phrase("/proc/%d/statm", child), 1) > GIB / sysconf(_SC_PAGESIZE);
#endif
}

/* Channels 0, 1 and 2 are the child's standard streams. Each channel has two ends. */
enum { LIFELINE = 3, CHANNELS };
enum { OURS, THEIRS };

static void become_child(struct job job, int ends[CHANNELS][2])
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    for (int stream = 0; stream < 3; stream++)
        dup2(ends[stream][THEIRS], stream);
    for (int i = 0; i < CHANNELS; i++)
        close(ends[i][THEIRS]);
    turn_off_progress();
    job.run(job.context);
    _exit(127);
}

static void keep(struct job job, enum memory memory, int ends[CHANNELS][2])
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setpgid(0, 0); /* out of reach of the terminal's signals */
    adopt_orphans();
    for (int i = 0; i < CHANNELS; i++)
        close(ends[i][OURS]);
    const pid_t child = fork();
    if (child == 0)
        become_child(job, ends);
    if (child < 0)
        _exit(1);
    setpgid(child, child);
    for (int stream = 0; stream < 3; stream++)
        close(ends[stream][THEIRS]);

    /* The child is not reaped until its group is ended, so that the number cannot be reused. */
    struct pollfd lifeline = {ends[LIFELINE][THEIRS], POLLIN, 0};
    siginfo_t exited = {.si_signo = 0};
    bool is_too_large = false;
    while (!exited.si_signo && !is_too_large && poll(&lifeline, 1, 5) <= 0) {
        waitid(P_PID, (id_t)child, &exited, WEXITED | WNOHANG | WNOWAIT);
        is_too_large = memory == LIMITED_MEMORY && holds_too_much(child);
    }
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    end_orphans();
    status = is_too_large ? OUT_OF_MEMORY : status;
    const bool was_told = write(lifeline.fd, &status, sizeof status) >= 0;
    _exit(was_told ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* A pipe, or for the lifeline a socket, which carries both ways. */
static bool open_channel(int index, int ends[2])
{
    int pair[2];
    if ((index == LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, pair) : pipe(pair)) != 0)
        return false;
    /* A pipe is read at its first end, and of the three streams we write only to stdin. */
    const int ours = index == STDIN_FILENO ? pair[1] : pair[0];
    const int theirs = index == STDIN_FILENO ? pair[0] : pair[1];

    /* The ends get numbers above 2, which they might not have if one of our streams is closed. */
    ends[OURS] = fcntl(ours, F_DUPFD_CLOEXEC, 3);
    ends[THEIRS] = fcntl(theirs, F_DUPFD_CLOEXEC, 3);
    close(ours);
    close(theirs);
    return ends[THEIRS] >= 0 && fcntl(ends[OURS], F_SETFL, O_NONBLOCK) == 0;
}

bool child_start(struct child *child, struct job job, enum memory memory)
{
    int ends[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    bool is_open = true;
    for (int i = 0; i < CHANNELS && is_open; i++)
        is_open = open_channel(i, ends[i]);
    signal(SIGCHLD, SIG_DFL); /* if it is ignored, no status can be waited for */
    const pid_t keeper = is_open ? fork() : -1;
    if (keeper == 0)
        keep(job, memory, ends);

    const int error = errno;
    *child = (struct child){.status = STILL_RUNNING,
                            .input = ends[STDIN_FILENO][OURS],
                            .output = ends[STDOUT_FILENO][OURS],
                            .errors = ends[STDERR_FILENO][OURS],
                            .lifeline = ends[LIFELINE][OURS],
                            .keeper = keeper,
                            .last_look = seconds_now()};
    for (int i = 0; i < CHANNELS; i++)
        close(ends[i][THEIRS]);
    if (keeper < 0)
        child_end(child);
    errno = error;
    return keeper > 0;
}

void child_end(struct child *child)
{
    close(child->lifeline);
    if (child->keeper > 0)
        waitpid(child->keeper, NULL, 0);
    close(child->input);
    close(child->output);
    close(child->errors);
}

static void close_early(int *file)
{
    close(*file);
    *file = -1;
}

/* Returns what has come through one of its files, and closes that file at its end. */
static struct span receive(struct pollfd polled, int *file, char *bytes, size_t size)
{
    if (!polled.revents)
        return (struct span){bytes, 0};
    const ssize_t length = read(*file, bytes, size);
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        close_early(file);
    return (struct span){bytes, length > 0 ? (size_t)length : 0};
}

/* Looks are 20 ms apart. A much longer gap means that ttt was paused, and is not the child's. */
static void count_time(struct child *child)
{
    const double longest_gap = 0.1;
    const double now = seconds_now();
    const double gap = fmin(now - child->last_look, longest_gap);
    child->seconds += gap;
    child->waited += gap;
    child->last_look = now;
}

bool child_wait(struct child *c, double timeout)
{
    if ((c->output < 0 && c->errors < 0 && c->lifeline < 0) || c->waited >= timeout)
        return false;
    struct pollfd files[CHANNELS] = {{c->input, POLLOUT, 0},
                                     {c->output, POLLIN, 0},
                                     {c->errors, POLLIN, 0},
                                     {c->lifeline, POLLIN, 0}};
    poll(files, CHANNELS, 20);
    count_time(c);
    c->wants_input = files[STDIN_FILENO].revents != 0;
    c->new_output = receive(files[STDOUT_FILENO], &c->output, c->output_bytes, PIPE_BYTES);
    c->new_errors = receive(files[STDERR_FILENO], &c->errors, c->error_bytes, PIPE_BYTES);
    receive(files[LIFELINE], &c->lifeline, (char *)&c->status, sizeof c->status);
    return true;
}

struct span child_feed(struct child *child, struct span text)
{
    const ssize_t sent = text.length ? write(child->input, text.text, text.length) : 0;
    if (sent == 0 || (sent < 0 && errno != EAGAIN && errno != EINTR))
        close_early(&child->input);
    return span_after(text, sent > 0 ? (size_t)sent : 0);
}

void add_to_tail(struct tail *tail, struct span more)
{
    const size_t room = PIPE_BYTES - more.length;
    const size_t kept = tail->length < room ? tail->length : room;
    memmove(tail->text, tail->text + tail->length - kept, kept);
    memcpy(tail->text + kept, more.text, more.length);
    tail->length = kept + more.length;
    tail->text[tail->length] = '\0';
}

struct phrase describe_exit(int status, const char *killed)
{
    if (status == OUT_OF_MEMORY)
        return phrase("went over the limit of 1 GiB of memory");
    if (WIFSIGNALED(status))
        return phrase("%s signal %d (%s)", killed, WTERMSIG(status), strsignal(WTERMSIG(status)));
    return phrase("exited with status %d", WEXITSTATUS(status));
}
