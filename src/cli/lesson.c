/* `ttt lesson`: writes the interactive page. */
#include "cli/command_line.h"
#include "lesson/page.h"
#include "lesson/save.h"

#include <unistd.h>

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
};
