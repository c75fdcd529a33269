#include "tool/grade/feedback.h"

#include "tool/base/replace.h"
#include "tool/base/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

bool feedback_begin(const char *folder)
{
    char itself[PATH_MAX];
    snprintf(itself, sizeof itself, "%s/.", folder);
    if ((mkdir(folder, 0777) == 0 || errno == EEXIST) && access(itself, W_OK) == 0)
        return true;
    trouble("cannot write in the folder %s: %s", quote(span_of(folder)).text, strerror(errno));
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

/* A report starts with the work's name, and then this. */
static const char SIGNATURE[] = "\nA report from ttt grade\n\n";

/* ./ann.py is the same work as ann.py. */
static struct span name_in_heading(const char *name)
{
    return span_after(span_of(name), span_starts(span_of(name), "./") ? 2 : 0);
}

static bool goes_on_with(FILE *file, const char *text)
{
    while (*text && getc(file) == (unsigned char)*text)
        text++;
    return !*text;
}

/* Whether there is a file there which is not an earlier report on this work. */
static bool is_taken(const char *path, const char *name)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return false;
    FILE *file = S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    if (!file)
        return true;
    bool is_report = true;
    for (struct span rest = name_in_heading(name); is_report && rest.length;) {
        char escaped[ESCAPED_SIZE];
        take_escaped(&rest, escaped);
        is_report = goes_on_with(file, escaped);
    }
    is_report = is_report && goes_on_with(file, SIGNATURE);
    fclose(file);
    return !is_report;
}

static int print_into(int file, const void *context)
{
    const struct feedback *feedback = context;
    const int usual = dup(STDOUT_FILENO);
    dup2(file, STDOUT_FILENO);
    set_up_terminal(); /* a file gets no colour */
    write_escaped(stdout, name_in_heading(feedback->name));
    fputs(SIGNATURE, stdout);
    feedback->print(feedback->context);
    const int error = fflush(stdout) == 0 && !ferror(stdout) ? 0 : errno;
    clearerr(stdout);
    dup2(usual, STDOUT_FILENO);
    set_up_terminal();
    close(usual);
    return close(file) == 0 ? error : errno;
}

enum status feedback_write(const char *folder, const struct feedback *feedback)
{
    const struct phrase name = plain_name(feedback->name);
    char path[PATH_MAX + sizeof name];
    snprintf(path, sizeof path, "%s/%s.txt", folder, name.text);
    for (int copy = 2; is_taken(path, feedback->name); copy++)
        snprintf(path, sizeof path, "%s/%s-%d.txt", folder, name.text, copy);

    if (!flush_output())
        return TROUBLE;
    const int error = replace_file(path, print_into, feedback);
    if (error)
        return trouble("cannot write %s: %s", escape(span_of(path)).text, strerror(error));
    return ALL_WELL;
}
