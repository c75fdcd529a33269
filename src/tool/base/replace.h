/* Writes a file in such a way that a failure leaves the old one whole. */
#ifndef REPLACE_H
#define REPLACE_H

/*
 * `fill` writes to an open file, and closes it. Only then does that file take the name `path`, and
 * the mode of any file that had the name. Both functions return 0 or an errno.
 */
int replace_file(const char *path, int (*fill)(int file, const void *context), const void *context);

#endif
