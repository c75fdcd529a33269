#include "input/lone_number.h"

void lone_number_hold(struct lone_number *number, const struct draft *error, struct span text)
{
    number->is_held = true;
    keep_excerpt(&number->text, text);
    draft_copy(&number->error, error);
}

bool lone_number_release(struct lone_number *number)
{
    const bool was_held = number->is_held;
    number->is_held = false;
    return was_held;
}
