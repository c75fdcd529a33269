#include "tool/pattern/literal.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdarg.h>
#include <stdio.h>

const char *describe_anchors(const struct literal *literal)
{
    if (literal->options & PCRE2_ENDANCHORED)
        return "the whole string";
    return literal->options & PCRE2_ANCHORED ? "at the start of the string" : NULL;
}

void remove_anchors(struct literal *literal)
{
    literal->options &= ~(PCRE2_ANCHORED | PCRE2_ENDANCHORED);
}

bool complain(struct complaint *complaint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint->message, sizeof complaint->message, format, arguments);
    va_end(arguments);
    complaint->at = NULL;
    return false;
}
