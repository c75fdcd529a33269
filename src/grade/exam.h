/* `grade --run`: gives a checker its boards, one a line, and grades its answers as they come. */
#ifndef EXAM_H
#define EXAM_H

#include "grade/work.h"

/* Runs the command that `work` names, and fills it in. False, with errno set, if it cannot. */
bool run_checker(struct work *work, double timeout);

#endif
