#include "tool/grade/compiler.h"

#include <stdlib.h>

/* The build defines these, from the files in src/adapters. */
extern const unsigned char adapter_c[], adapter_h[];

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SANITIZE "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"

/* Runs cc, which reads `text` where the options have "-". */
static bool compile(struct compiler *c, const char *text, const char *const *options)
{
    /* One dialect, whatever the compiler's age. New ones make errors of these four warnings. */
    struct invocation cc = {{"cc", "-std=gnu17", "-fgnu89-inline", "-Wno-implicit-int",
                             "-Wno-implicit-function-declaration", "-Wno-int-conversion",
                             "-Wno-incompatible-pointer-types", "-xc"},
                            text,
                            {"LC_ALL", "C", "TMPDIR", c->folder.path}};
    add_arguments(&cc, options);
    const bool has_compiled = try_command(&cc, COMPILING_SECONDS - c->seconds, &c->trial);
    c->seconds += c->trial.seconds;
    return has_compiled;
}

struct phrase compiler_error(const struct compiler *c)
{
    const char *errors = c->trial.errors;
    for (const char *start = errors; *start; start += *start == '\n') {
        const struct span line = {start, strcspn(start, "\n")};
        if (span_contains(line, "error:"))
            return escape(line);
        if (span_contains(line, "undefined reference"))
            return escape(span_from(line, "undefined reference"));
        start = span_end(line);
    }
    return escape((struct span){errors, strcspn(errors, "\n")});
}

/* ---- Questions about the file ---- */

bool compiles_alone(struct compiler *c)
{
    return compile(c, "", LIST("-fsyntax-only", c->path));
}

bool has_c_function(struct compiler *c, const char *name)
{
    const struct phrase text = phrase("#undef %s\nvoid *ttt_function = %s;", name, name);
    return compile(c, text.text, LIST("-fsyntax-only", "-include", c->path, "-"));
}

/* Compiles the file and then adapter.h into the object file. */
static bool compile_call(struct compiler *c, const struct call *call, const char *const *options)
{
    const char *type = *call->before.text ? call->before.text : "(char[])";
    const struct phrase name = phrase("-DTTT_FUNCTION=%s", call->function.text);
    const struct phrase arguments =
        phrase("-DTTT_ARGUMENTS=*(__typeof__%s *)ttt_board%s", type, call->after.text);
    snprintf(c->object, sizeof c->object, "%s/learner.o", c->folder.path);

    struct invocation all = {
        .arguments = {name.text, arguments.text, "-include", c->path, "-", "-c", "-o", c->object}};
    add_arguments(&all, options);
    return compile(c, (const char *)adapter_h, all.arguments);
}

/* The types in which a function may take the board, the usual one first. Returns how many. */
static int list_types(const struct call *call, struct phrase types[3])
{
    const ttt_shape shape = call->shape;
    if (call->form == ONE_STRING) {
        types[0] = (struct phrase){""}; /* a string is written without its type */
        return 1;
    }
    if (call->form == STRINGS) {
        types[0] = phrase("(char *[])");
        types[1] = phrase("(const char *[])");
        types[2] = phrase("(char[%d][%d])", shape.rows, shape.columns + 1);
        return 3;
    }
    const bool has_chars = c_cell_size(call) == sizeof(char);
    const struct phrase size = call->form == FLAT ? phrase("[%d]", cell_count(shape))
                                                  : phrase("[%d][%d]", shape.rows, shape.columns);
    types[0] = phrase("(%s%s)", has_chars ? "char" : "int", size.text);
    types[1] = phrase("(unsigned%s%s)", has_chars ? " char" : "", size.text); /* or an enum */
    return 2;
}

bool fit_call(struct compiler *c, struct call *call)
{
    struct phrase types[3];
    for (int i = 0, count = list_types(call, types); i < count; i++) {
        call->before = types[i];
        if (compile_call(c, call, LIST("-fsyntax-only")))
            return true;
    }
    call->before = types[0];
    return false;
}

bool always_returns(struct compiler *c, const struct call *call)
{
    return compile_call(c, call, LIST("-Werror=return-type"));
}

/* ---- The checker ---- */

/* Old sanitizers crash at random, on some kernels, in a program that is position-independent. */
static bool link_checker(struct compiler *c, const char *text, const char *const *options,
                         struct invocation *checker)
{
    snprintf(c->binary, sizeof c->binary, "%s/checker", c->folder.path);
    *checker = (struct invocation){
        {c->binary},
        "",
        {"ASAN_OPTIONS", "detect_leaks=0:allow_addr2line=1", "UBSAN_OPTIONS", "print_summary=0"}};
    struct invocation all = {.arguments = {SANITIZE, "-no-pie", "-o", c->binary, "-", "-xnone"}};
    add_arguments(&all, options);
    return compile(c, text, all.arguments);
}

bool build_checker(struct compiler *c, const struct call *call, struct invocation *checker)
{
    static char board[ARGUMENT_SIZE];
    static const int empty[MAX_CELLS];
    const ptrdiff_t bytes = write_argument(call, empty, board) - board;
    const bool has_pointers = strchr(call->before.text, '*') != NULL;
    const struct phrase size = phrase("-DTTT_BYTES=%td", bytes);
    const struct phrase pointers = phrase("-DTTT_POINTERS=%d", has_pointers ? call->shape.rows : 0);

    /* The learner's names are hidden, so that a helper called `read` replaces no library's. */
    return compile_call(c, call, LIST(SANITIZE, "-fvisibility=hidden")) &&
           link_checker(c, (const char *)adapter_c,
                        LIST(size.text, pointers.text, c->object, "-lm"), checker);
}

bool has_sanitizers(struct compiler *c)
{
    struct invocation checker;
    c->seconds = 0;
    return link_checker(c, "#include <stdio.h>\nint main(void) {}", LIST("-lm"), &checker) &&
           try_command(&checker, COMPILING_SECONDS, &c->trial);
}

/* ---- What the sanitizers report ---- */

/* " on line 5", for the first line of the learner's file that the report names. */
static struct phrase name_the_line(const char *path, struct span report)
{
    const char *slash = strrchr(path, '/');
    const struct phrase name = phrase("%s:", slash ? slash + 1 : path);
    const struct span place = span_from(report, name.text);
    const long line = place.length ? strtol(place.text + strlen(name.text), NULL, 10) : 0;
    return line > 0 ? phrase(" on line %ld", line) : (struct phrase){""};
}

struct phrase read_sanitizer_report(const struct compiler *c, struct span *printed)
{
    struct span report = span_from(*printed, "==ERROR: AddressSanitizer: ");
    struct span fault = {"", 0};
    if (report.length) { /* "=====\n==PID==ERROR: AddressSanitizer: SEGV on...", and much more */
        const char *name = report.text + strlen("==ERROR: AddressSanitizer: ");
        fault = (struct span){name, strcspn(name, " :\n")};
        const struct span before = span_between(printed->text, report.text);
        *printed = strip_end(strip_end(strip_end(strip_end(before, "0123456789"), "="), "\n"), "=");
        printed->length -= span_from(*printed, "AddressSanitizer:DEADLYSIGNAL").length;
    } else { /* "FILE:LINE:COLUMN: runtime error: FAULT", which is short and may stay */
        fault = span_from(*printed, ": runtime error: ");
        if (!fault.length)
            return (struct phrase){""};
        report = last_line(span_between(printed->text, fault.text));
        fault = span_after(fault, strlen(": runtime error: "));
        fault.length -= span_from(fault, "\n").length;
    }

    const struct phrase line = name_the_line(c->path, report);
    if (span_contains(fault, "out of bounds") || span_contains(fault, "-buffer-"))
        return phrase("It wrote or read outside the board, or outside another array,%s.",
                      line.text);
    return phrase("It crashed%s: %s.", line.text, escape(fault).text);
}
