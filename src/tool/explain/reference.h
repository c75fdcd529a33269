/* `ttt explain` for the solution's own two patterns, with the dashes or without them. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "tool/explain/explanation.h"

/* False, with a complaint, if a pattern was stopped. */
bool explain_reference(const struct explanation *explanation, struct complaint *complaint);

#endif
