#include "tool/base/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static int remove_one(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

/* What the sweeper tells ttt. */
struct news {
    int error;
    char path[sizeof((struct scratch *)NULL)->path];
};

/*
 * A signal handler could not do this, since the compiler may still be writing in the folder. The
 * keepers of child.c hold the lifeline too, so it closes only after their jobs have ended.
 */
static void make_and_sweep(int lifeline)
{
    /* No signal, and not even a SIGKILL for the whole job, may reach it once there is a folder. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setpgid(0, 0);

    const char *parent = getenv("TMPDIR");
    struct news news = {0};
    snprintf(news.path, sizeof news.path, "%s/ttt-XXXXXX", parent && *parent ? parent : "/tmp");
    news.error = mkdtemp(news.path) ? 0 : errno;
    send(lifeline, &news, sizeof news, 0);
    recv(lifeline, &(char){0}, 1, 0); /* nothing is ever sent, so this waits for it to close */
    _exit(news.error || nftw(news.path, remove_one, 8, FTW_DEPTH | FTW_PHYS));
}

bool scratch_make(struct scratch *s)
{
    int lifeline[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) != 0)
        return false;
    s->sweeper = fork();
    if (s->sweeper == 0) {
        close(lifeline[1]);
        make_and_sweep(lifeline[0]);
    }
    struct news news = {.error = s->sweeper < 0 ? errno : ECHILD};
    close(lifeline[0]);
    s->lifeline = lifeline[1];
    fcntl(s->lifeline, F_SETFD, FD_CLOEXEC);

    recv(s->lifeline, &news, sizeof news, MSG_WAITALL);
    memcpy(s->path, news.path, sizeof s->path);
    errno = news.error;
    return !news.error;
}

void scratch_remove(struct scratch *s)
{
    if (s->sweeper)
        close(s->lifeline);
    if (s->sweeper > 0)
        waitpid(s->sweeper, NULL, 0);
}
