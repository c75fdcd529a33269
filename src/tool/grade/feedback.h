/* The folder of -o, which gets a file for each report. */
#ifndef FEEDBACK_H
#define FEEDBACK_H

#include "tool/options/options.h"

#include <sys/stat.h>

struct feedback {
    const char *folder;

    /* The files that no report may replace: those that are graded, and the reports so far. */
    int kept_count;
    struct {
        dev_t device;
        ino_t inode;
    } kept[2 * MOST_ENTRIES];
};

/* Makes the folder if there is none. False after reporting why it cannot be used. */
bool feedback_begin(struct feedback *feedback, const struct options *options);

/* Saves what `print` writes to standard output, in a file that is called after `name`. */
enum status feedback_write(struct feedback *feedback, const char *name,
                           void (*print)(const void *context), const void *context);

#endif
