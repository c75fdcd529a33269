/* `ttt lesson`: writes the interactive page. */
#include "tool/base/replace.h"
#include "tool/options/options.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The build joins the files of src/lesson/page, and defines these with src/lesson/embed.cmake. */
extern const unsigned char lesson_page[];
extern const size_t lesson_page_size;

/* Each function here that writes returns 0 or an errno. */

static int write_and_close(FILE *file)
{
    if (!file)
        return errno;
    const bool written = fwrite(lesson_page, 1, lesson_page_size, file) == lesson_page_size;
    const int error = written ? 0 : errno;
    return fclose(file) == 0 ? error : errno;
}

static int fill(int file, const void *nothing)
{
    (void)nothing;
    return write_and_close(fdopen(file, "w"));
}

/* For a link to a file that does not exist yet. After a failure, the part written is removed. */
static int write_through_link(const char *path)
{
    char target[PATH_MAX];
    const int error = write_and_close(fopen(path, "w"));
    if (error && realpath(path, target))
        unlink(target);
    return error;
}

/* A failure never harms a file that was there before. */
static int save_lesson(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        const bool is_link = lstat(path, &old) == 0;
        return is_link ? write_through_link(path) : replace_file(path, fill, NULL);
    }
    if (!S_ISREG(old.st_mode)) /* a device or a pipe must not be replaced */
        return write_and_close(fopen(path, "w"));

    char target[PATH_MAX]; /* nor must a link, so replace the file that it leads to */
    return realpath(path, target) ? replace_file(target, fill, NULL) : errno;
}

static enum status run(const struct options *options)
{
    if (!options->output && isatty(STDOUT_FILENO))
        return bad_usage(options, "the lesson is a web page; save it with -o lesson.html");
    if (!options->output || strcmp(options->output, "-") == 0) {
        fwrite(lesson_page, 1, lesson_page_size, stdout);
        return ALL_WELL;
    }
    const int error = save_lesson(options->output);
    if (error)
        return trouble("cannot write %s: %s", quote(span_of(options->output)).text,
                       strerror(error));
    return ALL_WELL;
}

const struct command lesson_command = {
    .name = "lesson",
    .arguments = "",
    .summary = "write an interactive web page that teaches the trick",
    .details = "Writes one HTML file, which works from disk with no network.\n\n"
               "Example:\n"
               "  ttt lesson -o lesson.html\n",
    .flags = FLAG_OUTPUT,
    .most_arguments = 0,
    .run = run,
    .output = "FILE",
};
