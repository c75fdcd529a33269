#include "tool/grade/feedback.h"

#include "tool/base/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

static void keep(struct feedback *f, const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0) {
        f->kept[f->kept_count].device = file.st_dev;
        f->kept[f->kept_count++].inode = file.st_ino;
    }
}

/* It goes by the file and not by its name, since some systems take Ann and ann for one name. */
static bool is_kept(const struct feedback *f, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    for (int i = 0; i < f->kept_count; i++) {
        if (f->kept[i].device == file.st_dev && f->kept[i].inode == file.st_ino)
            return true;
    }
    return false;
}

bool feedback_begin(struct feedback *f, const struct options *options)
{
    f->folder = options->output;
    f->kept_count = 0;
    for (int i = 0; i < options->entry_count; i++)
        keep(f, options->entries[i].text);

    char itself[PATH_MAX];
    snprintf(itself, sizeof itself, "%s/.", f->folder);
    if ((mkdir(f->folder, 0777) == 0 || errno == EEXIST) && access(itself, W_OK) == 0)
        return true;
    trouble("cannot write in the folder %s: %s", quote(span_of(f->folder)).text, strerror(errno));
    return false;
}

/* "class/ann/main.py" becomes "class_ann_main.py". Of a long name, only the end is kept. */
static struct phrase plain_name(const char *name)
{
    enum { LONGEST = 200 };
    struct span rest = strip_start(span_of(name), "./-");
    while (rest.length > LONGEST)
        take_character(&rest);
    struct phrase plain = {""};
    for (char *end = plain.text; rest.length;) {
        const uint32_t code = take_character(&rest);
        const bool is_plain =
            code < 0x80 ? isalnum((int)code) || (end > plain.text && is_one_of((char)code, ".-"))
                        : is_printable(code);
        end = put_character(end, is_plain ? code : '_');
    }
    return *plain.text ? plain : phrase("report");
}

/* Returns 0 or an errno. */
static int print_into(const char *path, void (*print)(const void *context), const void *context)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0666);
    if (file < 0)
        return errno;
    const int usual = dup(STDOUT_FILENO);
    dup2(file, STDOUT_FILENO);
    set_up_terminal(); /* a file gets no colour */
    print(context);
    const int error = fflush(stdout) == 0 && !ferror(stdout) ? 0 : errno;
    clearerr(stdout);
    dup2(usual, STDOUT_FILENO);
    set_up_terminal();
    close(usual);
    return close(file) == 0 ? error : errno;
}

enum status feedback_write(struct feedback *f, const char *name, void (*print)(const void *context),
                           const void *context)
{
    char path[PATH_MAX + sizeof(struct phrase)];
    int copy = 0;
    do {
        copy++;
        const struct phrase suffix = copy > 1 ? phrase("-%d", copy) : (struct phrase){""};
        snprintf(path, sizeof path, "%s/%s%s.txt", f->folder, plain_name(name).text, suffix.text);
    } while (is_kept(f, path));

    if (!flush_output())
        return TROUBLE;
    const int error = print_into(path, print, context);
    keep(f, path);
    if (error)
        return trouble("cannot write %s: %s", escape(span_of(path)).text, strerror(error));
    return ALL_WELL;
}
