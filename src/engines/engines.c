/* The one list of engines. Commands, tests and benchmarks all read it. */
#include "engines/engine.h"

#include <string.h>

static const struct ttt_engine *const engines[] = {
    &ttt_engine_regex, /* the default */
    &ttt_engine_tuned, &ttt_engine_loop, &ttt_engine_bitmask, &ttt_engine_table, &ttt_engine_shift,
};

enum { ENGINES = sizeof engines / sizeof engines[0] };

const char *ttt_engine_name(int index)
{
    return index >= 0 && index < ENGINES ? engines[index]->name : NULL;
}

const struct ttt_engine *ttt_find_engine(const char *name)
{
    for (int i = 0; i < ENGINES; i++) {
        if (!name || strcmp(name, engines[i]->name) == 0)
            return engines[i];
    }
    return NULL;
}
