#include "tool/base/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int remove_one(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

/*
 * A signal handler could not do this, since the compiler may still be writing in the folder. The
 * keepers of child.c hold the lifeline too, so it closes only after their jobs have ended.
 */
static void sweep(const char *folder, const int lifeline[2])
{
    setpgid(0, 0); /* out of reach of even a SIGKILL for the whole job */
    close(lifeline[1]);
    char nothing = 0;
    _exit(read(lifeline[0], &nothing, 1) != 0 || nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS));
}

bool scratch_make(struct scratch *s)
{
    const char *parent = getenv("TMPDIR");
    snprintf(s->path, sizeof s->path, "%s/ttt-XXXXXX", parent && *parent ? parent : "/tmp");
    int lifeline[2];
    if (pipe(lifeline) != 0)
        return false;

    /* No signal may come between the folder and its sweeper, or ever reach the sweeper. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    s->sweeper = mkdtemp(s->path) ? fork() : -1;
    if (s->sweeper == 0)
        sweep(s->path, lifeline);
    sigprocmask(SIG_SETMASK, &before, NULL);

    close(lifeline[0]);
    s->lifeline = lifeline[1];
    fcntl(s->lifeline, F_SETFD, FD_CLOEXEC);
    return s->sweeper > 0;
}

void scratch_remove(struct scratch *s)
{
    if (s->sweeper)
        close(s->lifeline);
    if (s->sweeper > 0)
        waitpid(s->sweeper, NULL, 0);
}
