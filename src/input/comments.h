/* Comments: from # or // to the end of a line, and whole lines that start with % or @. */
#ifndef COMMENTS_H
#define COMMENTS_H

#include "input/marks.h"

/* The line up to its comment. A sign that is one of the marks, or is in quotes, starts none. */
struct span without_comment(const struct marks *marks, struct span text);

/* Whether what looks like a comment may be a field instead, as "#1" and "@ann" can be. */
bool may_be_field(struct span comment);

#endif
