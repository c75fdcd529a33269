#include "tool/grade/invocation.h"

#include "tool/base/terminal.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

void add_arguments(struct invocation *invocation, const char *const *more)
{
    const char **end = invocation->arguments;
    while (*end)
        end++;
    while (*more)
        *end++ = *more++;
}

/* In the child: moves the streams to where program.h says, and becomes the command. */
static void invoke(void *context)
{
    const struct invocation *invocation = context;
    dup2(STDIN_FILENO, 3);
    dup2(STDOUT_FILENO, 4);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    int input[2];
    if (pipe(input) != 0 || write(input[1], invocation->input, strlen(invocation->input)) < 0)
        return;
    close(input[1]);
    dup2(input[0], STDIN_FILENO);
    for (const char *const *pair = invocation->environment; *pair; pair += 2)
        setenv(pair[0], pair[1], true);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    execvp(*invocation->arguments, (char *const *)invocation->arguments);
}

struct job job_for(struct invocation *invocation)
{
    return (struct job){invoke, invocation};
}

bool try_command(struct invocation *invocation, double timeout, struct trial *trial)
{
    static struct child child;
    *trial = (struct trial){.status = STILL_RUNNING};
    if (!child_start(&child, job_for(invocation), LIMITED_MEMORY))
        return false;
    child_feed(&child, span_of(""));
    while (child_wait(&child, timeout)) {
        add_to_tail(&trial->answers, child.new_output);
        add_to_tail(&trial->errors, child.new_errors);
        show_progress(0, 1);
    }
    child_end(&child);
    trial->status = child.status;
    trial->seconds = child.seconds;
    return trial->status == 0;
}
