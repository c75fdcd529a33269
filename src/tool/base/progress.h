/* A line on stderr that is rewritten while long work goes on. */
#ifndef PROGRESS_H
#define PROGRESS_H

/* Shows how far long work has got, if stderr is a terminal. `total` is 0 if it is not known. */
void show_progress(unsigned long long done, unsigned long long total);
void hide_progress(void);

#endif
