#include "tool/grade/feedback.h"

#include "tool/base/replace.h"
#include "tool/base/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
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

/*
 * A report ends with a seal: a checksum of where the work is, and of the text above. So a file with
 * the right seal is a report on this very work, to which the teacher has added nothing.
 */
struct seal {
    char text[sizeof "\nReport 1234abcd from ttt grade\n"];
};

enum { SEAL_LENGTH = sizeof(struct seal) - 1 };

/* This is the hash FNV-1a. */
static uint32_t add_to_sum(uint32_t sum, struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        sum = (sum ^ (unsigned char)text.text[i]) * 16777619U;
    return sum;
}

/* The seal for the first `length` bytes of the file. */
static struct seal seal_for(const char *name, int file, off_t length)
{
    char place[PATH_MAX] = "";
    uint32_t sum = 2166136261U;
    if (!realpath(name, place) && realpath(".", place)) /* a pattern or a command is no file */
        sum = add_to_sum(sum, span_of(name));
    sum = add_to_sum(sum, span_of(place));

    for (off_t at = 0; at < length;) {
        char bytes[4096];
        const off_t left = length - at;
        const ssize_t count =
            pread(file, bytes, left < (off_t)sizeof bytes ? (size_t)left : sizeof bytes, at);
        if (count <= 0)
            break;
        sum = add_to_sum(sum, (struct span){bytes, (size_t)count});
        at += count;
    }
    struct seal seal;
    snprintf(seal.text, sizeof seal.text, "\nReport %08" PRIx32 " from ttt grade\n", sum);
    return seal;
}

/* Whether there is a file there which must not be replaced. */
static bool is_taken(const char *path, const char *name)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return false;
    const int file = S_ISREG(status.st_mode) ? open(path, O_RDONLY) : -1;
    if (file < 0)
        return true;
    const off_t length = status.st_size - SEAL_LENGTH;
    struct seal found = {""};
    const bool is_sealed = pread(file, found.text, SEAL_LENGTH, length) == SEAL_LENGTH &&
                           strcmp(found.text, seal_for(name, file, length).text) == 0;
    close(file);
    return !is_sealed;
}

static int print_into(int file, const void *context)
{
    const struct feedback *feedback = context;
    const int usual = dup(STDOUT_FILENO);
    dup2(file, STDOUT_FILENO);
    set_up_terminal(); /* a file gets no colour */
    write_escaped(stdout, span_of(feedback->name));
    fputs("\n\n", stdout);
    feedback->print(feedback->context);
    if (fflush(stdout) == 0)
        fputs(seal_for(feedback->name, file, lseek(file, 0, SEEK_CUR)).text, stdout);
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
