#include "tool/base/replace.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t mode_for(const char *path)
{
    struct stat old;
    const mode_t mask = umask(0); /* it can only be read by setting it */
    umask(mask);
    return stat(path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
}

int replace_file(const char *path, int (*fill)(int file, const void *context), const void *context)
{
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return errno;
    char draft[PATH_MAX + 16];
    const char *slash = strrchr(path, '/');
    snprintf(draft, sizeof draft, "%.*s.ttt-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
    const int file = mkstemp(draft);
    if (file < 0)
        return errno;
    fchmod(file, mode_for(path)); /* some file systems have no modes, which is no reason to fail */
    int error = fill(file, context);
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (error)
        unlink(draft);
    return error;
}
