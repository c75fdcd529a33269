/* Gives a checker its boards, one a line, and grades its answers as they come. */
#ifndef EXAM_H
#define EXAM_H

#include "grade/answers.h"

/* Fills in `answers`, whose task and codes are set. False with errno set if nothing could be run.
 */
bool run_checker(const char *command, double timeout, struct answers *answers);

#endif
