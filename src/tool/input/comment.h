/* Where a comment starts. A '#' may also be a mark, part of a label, or a spreadsheet's error. */
#ifndef COMMENT_H
#define COMMENT_H

#include "tool/input/table_row.h"

/* The lexer's tokens, without their comment. It overwrites `scratch`. */
struct span without_comment(const struct lexer *in, const struct table *table,
                            struct draft *scratch);

/* Whether the tokens start like "#N/A", "#REF!" or "#NAME?". */
bool is_sheet_error(struct span tokens);

#endif
