/* Writes the page to a file, so that a failure never harms a file that was there before. */
#ifndef SAVE_H
#define SAVE_H

/* Returns 0 or an errno. */
int save_lesson(const char *path);

#endif
