/* The folder of -o, which gets a file for each report. */
#ifndef FEEDBACK_H
#define FEEDBACK_H

#include "tool/base/trouble.h"

/* Makes the folder if there is none. False after reporting why it cannot be used. */
bool feedback_begin(const char *folder);

/* A report is what `print` writes to standard output, under a heading with the work's name. */
struct feedback {
    const char *name;
    void (*print)(const void *context);
    const void *context;
};

/* Saves it in a file that is called after the work. It replaces only its own earlier report. */
enum status feedback_write(const char *folder, const struct feedback *feedback);

#endif
