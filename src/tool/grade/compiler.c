#include "tool/grade/compiler.h"

#include <stdlib.h>
#include <sys/wait.h>

/* The build defines these, from the files in src/adapters. */
extern const unsigned char adapter_c[], adapter_h[];

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The learner's names are hidden, so that a helper called `read` replaces no sanitizer's. */
#define SANITIZE                                                                                   \
    "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fvisibility=hidden"

/* Runs cc, which reads `text` where the options have "-". */
static bool compile(struct compiler *c, const char *text, const char *const *options)
{
    /*
     * A verdict must not depend on the compiler's age. So the standard is fixed, and what older
     * compilers only warn of is no error. Under gnu89's rule, an `inline` function links.
     */
    struct invocation cc = {{"cc", "-std=gnu17", "-fpermissive", "-Wno-error=return-type",
                             "-Wno-implicit-int", "-Wno-implicit-function-declaration",
                             "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
                             "-fgnu89-inline", "-Wfatal-errors", "-xc"},
                            text,
                            {"LC_ALL", "C", "TMPDIR", c->folder.path}};
    add_arguments(&cc, options);
    const bool has_compiled = try_command(&cc, COMPILING_SECONDS - c->seconds, &c->trial);
    c->seconds += c->trial.seconds;
    return has_compiled;
}

/* The first line of the compiler's output that holds the text, or nothing. */
static struct span line_with(const struct compiler *c, const char *text)
{
    for (const char *start = c->trial.errors.text; *start; start += *start == '\n') {
        const struct span line = {start, strcspn(start, "\n")};
        if (span_contains(line, text))
            return line;
        start = span_end(line);
    }
    return span_of("");
}

struct phrase compiler_error(const struct compiler *c)
{
    /* GNU's linker and Apple's name a missing function on a line that has no "error:". */
    const struct span gnu = span_from(line_with(c, "undefined reference"), "undefined");
    const struct span apple = span_from(line_with(c, "\", referenced from:"), "\"_");
    if (apple.length)
        return phrase("undefined reference to %s",
                      quote(span_between(apple.text + 2, span_from(apple, "\",").text)).text);
    return escape(gnu.length ? gnu : line_with(c, "error:"));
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
    const char *type = *call->c_type.text ? call->c_type.text : "(char[])";
    const struct phrase name = phrase("-DTTT_FUNCTION=%s", call->function.text);
    const struct phrase arguments =
        phrase("-DTTT_ARGUMENTS=*(__typeof__%s *)ttt_board%s", type, call->more_arguments.text);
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
        call->c_type = types[i];
        if (compile_call(c, call, LIST("-fsyntax-only")))
            return true;
    }
    call->c_type = types[0];
    return false;
}

/* The same flag also warns of `return 0;` in a void function, which does no harm. */
struct phrase find_missing_return(struct compiler *c, const struct call *call)
{
    compile_call(c, call, LIST("-Wreturn-type"));
    return escape(line_with(c, "non-void"));
}

/* ---- The checker ---- */

/*
 * Without -no-pie, old sanitizers crash at random on some kernels. Two settings are for macOS:
 * abort_on_error=0 lets a sanitizer exit with its status, and MallocNanoZone=0 spares a warning.
 */
static bool link_checker(struct compiler *c, const char *text, const char *const *options,
                         struct invocation *checker)
{
    snprintf(c->binary, sizeof c->binary, "%s/checker", c->folder.path);
    *checker = (struct invocation){
        {c->binary},
        "",
        {"ASAN_OPTIONS", "exitcode=77:abort_on_error=0:detect_leaks=0:allow_addr2line=1",
         "UBSAN_OPTIONS", "exitcode=77:abort_on_error=0:print_summary=0", "MallocNanoZone", "0"}};
    struct invocation all = {.arguments = {SANITIZE, "-no-pie", "-o", c->binary, "-xnone"}};
    add_arguments(&all, options);
    add_arguments(&all, LIST("-xc", "-")); /* last, so that the learner's constructors run first */
    return compile(c, text, all.arguments);
}

bool build_checker(struct compiler *c, const struct call *call, struct invocation *checker)
{
    static char board[ARGUMENT_SIZE];
    static const int empty[MAX_CELLS];
    const ptrdiff_t bytes = write_argument(call, empty, board) - board;
    const bool has_pointers = strchr(call->c_type.text, '*') != NULL;
    const struct phrase defines[] = {
        phrase("-DTTT_BYTES=%td", bytes),
        phrase("-DTTT_POINTERS=%d", has_pointers ? call->shape.rows : 0),
        phrase("-DTTT_LETTERS=%d", call->returns_letters)};

    /* An unset variable may happen to be 0, so it is filled if the compiler can do that. */
    const char *fill = "-ftrivial-auto-var-init=pattern";
    return (compile_call(c, call, LIST(SANITIZE, fill)) || compile_call(c, call, LIST(SANITIZE))) &&
           link_checker(c, (const char *)adapter_c,
                        LIST(defines[0].text, defines[1].text, defines[2].text, c->object, "-lm"),
                        checker);
}

bool has_sanitizers(struct compiler *c)
{
    struct invocation checker;
    c->seconds = 0;
    return link_checker(c, "#include <stdio.h>\nint main(void) {}", LIST("-lm"), &checker) &&
           try_command(&checker, COMPILING_SECONDS, &c->trial);
}

/* ---- What the sanitizers report ---- */

bool was_stopped_by_sanitizer(int status)
{
    return WIFEXITED(status) && WEXITSTATUS(status) == 77;
}

/* `fault` is in the sanitizer's words. It gives the learner's first line that `report` names. */
static struct phrase describe_crash(const char *path, struct span report, struct span fault)
{
    const char *slash = strrchr(path, '/');
    const struct phrase name = phrase("%s:", slash ? slash + 1 : path);
    const struct span place = span_from(report, name.text);
    const long number = place.length ? strtol(place.text + strlen(name.text), NULL, 10) : 0;
    const struct phrase line = number > 0 ? phrase(" on line %ld", number) : (struct phrase){""};
    if (span_contains(fault, "out of bounds") || span_contains(fault, "-buffer-"))
        return phrase("It wrote or read outside the board, or outside another array%s%s.",
                      number > 0 ? "," : "", line.text);
    return phrase("It crashed%s: %s.", line.text, escape(fault).text);
}

/* The rest of the line on which `text` first stands, or nothing. */
static struct span after(struct span all, const char *text)
{
    const struct span from = span_from(all, text);
    const struct span rest = span_after(from, from.length ? strlen(text) : 0);
    return span_between(rest.text, span_from(rest, "\n").text);
}

struct crash read_crash(const struct compiler *c, const struct tail *output)
{
    static const char BANNER[] =
        "=================================================================\n==";
    const struct span all = {output->text, output->length};
    const struct span undefined = after(all, ": runtime error: ");
    if (undefined.length) { /* one line, which starts with the file's name */
        const struct span line = last_line(span_between(all.text, undefined.text));
        return (struct crash){describe_crash(c->path, line, undefined), all.length};
    }

    /* The banner, "ERROR: AddressSanitizer: SEGV on ...", and then the calls that led there. */
    const struct span signal = span_from(all, "AddressSanitizer:DEADLYSIGNAL");
    const struct span report = signal.length ? signal : span_from(all, BANNER);
    const struct span error = after(report, "ERROR: AddressSanitizer: ");
    const struct span fault = span_between(error.text, span_from(error, " on ").text);
    return (struct crash){describe_crash(c->path, report, fault), all.length - report.length};
}
