#include "tool/grade/program.h"

#include <errno.h>

/* The build defines these, from the files in src/adapters. */
extern const unsigned char adapter_mjs[], adapter_py[];

static const struct runner {
    const char *endings, *names, *needs;

    /* For an interpreter, which reads the adapter from its standard input. */
    const unsigned char *adapter;
    const char *command[4];
} RUNNERS[] = {
    [JAVASCRIPT] = {".js .mjs .cjs",
                    "isSolved is_solved",
                    "node 18.19, or 20.6 or later",
                    adapter_mjs,
                    {"node", "--input-type=module", "-"}},
    /* With -B, Python writes no __pycache__ beside the file. With -u, a crash loses no output. */
    [PYTHON] =
        {".py", "is_solved isSolved", "python3 3.6 or later", adapter_py, {"python3", "-Bu", "-"}},
    [C] = {".c",
           "is_solved isSolved",
           "cc, with the C library's headers and the address and undefined-behaviour sanitizers. "
           "On Debian, install gcc and libc6-dev, or for clang libclang-rt-dev; on Fedora, libasan "
           "and libubsan",
           NULL,
           {NULL}},
};

/* Returns -1 for any other ending. */
static int language_of(const char *name)
{
    int language = C;
    while (language >= 0 && !has_ending(name, RUNNERS[language].endings))
        language--;
    return language;
}

bool is_program_name(const char *name)
{
    return language_of(name) >= 0;
}

/* Each function here that returns false has put the cause in `why`. */
static bool fail(struct program *p, struct phrase why)
{
    p->why = why;
    return false;
}

/* Runs a command that loads the file and exits. Leaves what it said in `answer`. */
static bool try_loading(struct program *p, struct invocation *command, struct span *answer)
{
    static struct trial trial;
    const bool has_loaded = try_command(command, p->timeout, &trial);
    *answer = strip_end(span_of(trial.answers.text), " \n");
    p->seconds = trial.seconds;
    if (has_loaded)
        return true;
    if (answer->length)
        return fail(p, phrase("It does not load: %s", escape(*answer).text));
    p->printed = trial.errors;
    if (trial.status == STILL_RUNNING)
        return fail(p, phrase("It had not loaded after %g s, and was stopped.", p->timeout));
    return fail(p, phrase("It %s while it was loading.",
                          describe_exit(trial.status, "was killed by").text));
}

/* ---- Which function ---- */

static const char *names_for(const struct program *p)
{
    return p->function ? p->function : RUNNERS[p->call.language].names;
}

/* `found` has those of the names that the file has, with spaces between them. */
static bool choose_function(struct program *p, struct span found)
{
    if (found.length && !span_has(found, ' ')) {
        p->call.function = escape(found);
        return true;
    }
    p->advice = phrase("Name the function to grade with --function.");
    if (found.length)
        return fail(p, phrase("It has both is_solved and isSolved, and either may be the answer."));
    const char *names = names_for(p);
    return fail(p, phrase("It has no function called %.*s.", (int)strcspn(names, " "), names));
}

/* ---- Python and JavaScript ---- */

static struct invocation adapter_for(enum language language, const char *task, const char *path,
                                     const char *names)
{
    struct invocation adapter = {.input = (const char *)RUNNERS[language].adapter};
    add_arguments(&adapter, RUNNERS[language].command);
    add_arguments(&adapter, (const char *[]){task, path, names, NULL});
    return adapter;
}

static bool load(struct program *p)
{
    struct invocation find = adapter_for(p->call.language, "find", p->path, names_for(p));
    struct span found;
    p->checker = adapter_for(p->call.language, "call", p->path, names_for(p));
    return try_loading(p, &find, &found) && choose_function(p, found);
}

static bool can_load_an_empty_file(enum language language)
{
    static struct trial trial;
    struct invocation find = adapter_for(language, "find", "/dev/null", RUNNERS[language].names);
    return try_command(&find, COMPILING_SECONDS, &trial);
}

/* ---- C ---- */

/* Makes the call one like check(cells, rows, columns, k), if that compiles. */
static bool try_call_with_size(struct program *p)
{
    struct call call = p->call;
    call.function = phrase("%s", p->function ? p->function : "check");
    call.form = FLAT;
    call.more_arguments = phrase(", %d, %d, %d", call.shape.rows, call.shape.columns, call.shape.k);
    if ((p->call.form != ROWS && p->call.form != FLAT) || !fit_call(&p->compiler, &call))
        return false;
    p->call = call;
    return true;
}

static bool find_c_call(struct program *p)
{
    struct phrase found = {""};
    for (const char *name = names_for(p); *name; name += strspn(name, " ")) {
        const struct phrase one = phrase("%.*s", (int)strcspn(name, " "), name);
        if (has_c_function(&p->compiler, one.text))
            found = phrase("%s%s ", found.text, one.text);
        name += strlen(one.text);
    }
    const bool has_usual_name = !p->function && *found.text; /* and then `check` is a helper */
    if (!has_usual_name && try_call_with_size(p))
        return true;
    if (!choose_function(p, trim(span_of(found.text))))
        return false;
    if (fit_call(&p->compiler, &p->call))
        return true;
    p->advice = phrase("If it takes another form of board, give --form, --marks or --separator.");
    return fail(p,
                phrase("%s does not take this board, or returns nothing.", p->call.function.text));
}

static bool does_not_compile(struct program *p)
{
    return fail(p, phrase("It does not compile: %s", compiler_error(&p->compiler).text));
}

static bool build(struct program *p)
{
    struct compiler *compiler = &p->compiler;
    if (!compiles_alone(compiler))
        return does_not_compile(p);
    if (!find_c_call(p))
        return false;
    const struct phrase warning = find_missing_return(compiler, &p->call);
    if (*warning.text)
        p->warning = phrase("A function can end without returning a value. The compiler says: %s",
                            warning.text);
    return build_checker(compiler, &p->call, &p->checker) || does_not_compile(p);
}

/* ---- Any language ---- */

static enum status cannot_grade(struct program *p, struct phrase cause)
{
    p->why = phrase("cannot run %s%s", quote(span_of(p->file)).text, cause.text);
    return TROUBLE;
}

static enum status lacks_tools(struct program *p)
{
    return cannot_grade(p,
                        phrase(" on this machine: it needs %s", RUNNERS[p->call.language].needs));
}

static enum status prepare_c(struct program *p)
{
    struct compiler *compiler = &p->compiler;
    compiler->path = p->path;
    if (!c_cell_size(&p->call))
        return cannot_grade(p, phrase(": in C, each of --marks must be one character, or a whole "
                                      "number that fits a cell"));
    if (!scratch_make(&compiler->folder))
        return cannot_grade(p, phrase(" without a temporary folder: %s", strerror(errno)));
    if (build(p) && try_loading(p, &p->checker, &(struct span){0}))
        return ALL_WELL;
    if (compiler->seconds >= COMPILING_SECONDS)
        p->why = phrase("It had not compiled after %d s, and was stopped.", COMPILING_SECONDS);
    return has_sanitizers(compiler) ? FINDING : lacks_tools(p);
}

enum status program_prepare(struct program *p)
{
    p->call.language = (enum language)language_of(p->file);
    snprintf(p->path, sizeof p->path, "%s%s", is_one_of(*p->file, "-@") ? "./" : "", p->file);
    if (p->call.language == C)
        return prepare_c(p);
    if (load(p))
        return ALL_WELL;
    return can_load_an_empty_file(p->call.language) ? FINDING : lacks_tools(p);
}

void program_end(struct program *p)
{
    scratch_remove(&p->compiler.folder);
}
