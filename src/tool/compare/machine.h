/* What a time was measured on. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdbool.h>

struct machine {
    char processor[128]; /* its model, or only its kind where the system does not name one */
    char compiler[64];   /* the one that built ttt */
    char pcre2[64];      /* the version that is running */
    bool has_jit;        /* false where PCRE2 or the system refuses JIT */
};

struct machine this_machine(void);

#endif
