#include "tool/compare/machine.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>

/* On Linux, /proc/cpuinfo has a line like "model name : AMD EPYC". */
static bool read_model(struct machine *machine)
{
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (!file)
        return false;
    bool is_found = false;
    for (char line[256]; !is_found && fgets(line, sizeof line, file);)
        is_found = sscanf(line, "model name : %127[^\n]", machine->processor) == 1;
    fclose(file);
    return is_found;
}

static void name_processor(struct machine *machine)
{
    struct utsname system = {.machine = "an unknown"};
    if (read_model(machine))
        return;
    uname(&system);
    snprintf(machine->processor, sizeof machine->processor, "%.100s processor", system.machine);
}

static void name_compiler(struct machine *machine)
{
#ifdef __clang__
    sprintf(machine->compiler, "clang %d.%d.%d", __clang_major__, __clang_minor__,
            __clang_patchlevel__);
#else
    sprintf(machine->compiler, "gcc %d.%d.%d", __GNUC__, __GNUC_MINOR__, __GNUC_PATCHLEVEL__);
#endif
#ifndef __OPTIMIZE__
    sprintf(strchr(machine->compiler, '\0'), " without optimisation");
#endif
}

static bool has_jit(void)
{
    int error = 0;
    size_t offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR) "", 0, 0, &error, &offset, NULL);
    const bool is_compiled = pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0;
    pcre2_code_free(code);
    return is_compiled;
}

struct machine this_machine(void)
{
    struct machine machine = {.has_jit = has_jit()};
    name_processor(&machine);
    name_compiler(&machine);
    pcre2_config(PCRE2_CONFIG_VERSION, machine.pcre2);
    machine.pcre2[strcspn(machine.pcre2, " ")] = '\0'; /* drops the date */
    return machine;
}
