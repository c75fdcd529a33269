/* Gives a checker its boards, one a line, and grades its answers as they come. */
#ifndef RUN_H
#define RUN_H

#include "teach/answers.h"

/* Fills in `answers`, whose task and codes are set. False with errno set if nothing could be run.
 */
bool run_checker(const char *command, double timeout, struct answers *answers);

#endif
