#include "tool/grade/program.h"

#include "tool/base/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* The build defines these, from the files in src/adapters. */
extern const unsigned char adapter_mjs[], adapter_py[], adapter_c[];

static const struct language {
    const char *endings, *needs;

    /* For an interpreter, which reads the adapter from its standard input. */
    const unsigned char *adapter;
    const char *command[4], *names;
} LANGUAGES[] = {
    {".js .mjs .cjs",
     "node 18.19 or later",
     adapter_mjs,
     {"node", "--input-type=module", "-"},
     "isSolved is_solved"},
    /* With -B, Python writes no __pycache__ beside the learner's files. */
    {".py", "python3", adapter_py, {"python3", "-B", "-"}, "is_solved isSolved"},
    {".c", "cc, with the C library's headers", NULL, {NULL}, NULL},
};

static const struct language *language_of(const char *name)
{
    for (size_t i = 0; i < sizeof LANGUAGES / sizeof *LANGUAGES; i++) {
        if (has_ending(name, LANGUAGES[i].endings))
            return &LANGUAGES[i];
    }
    return NULL;
}

bool is_program_name(const char *name)
{
    return language_of(name) != NULL;
}

/* ---- Running a command ---- */

/* Adds a list that ends in NULL. */
static void add_arguments(struct invocation *invocation, const char *const *more)
{
    const char **end = invocation->arguments;
    while (*end)
        end++;
    while (*more)
        *end++ = *more++;
}

/* In the child: moves the streams to where program.h says, and becomes the command. */
static void invoke(void *context)
{
    const struct invocation *invocation = context;
    dup2(STDIN_FILENO, 3);
    dup2(STDOUT_FILENO, 4);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    int input[2];
    if (pipe(input) != 0 || write(input[1], invocation->input, strlen(invocation->input)) < 0)
        return;
    close(input[1]);
    dup2(input[0], STDIN_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    execvp(*invocation->arguments, (char *const *)invocation->arguments);
}

struct job program_job(struct program *program)
{
    return (struct job){invoke, &program->checker};
}

/* How a command ended, and the start of what it wrote. */
struct trial {
    int status;
    char answers[1024], errors[4096];
};

static void append(char *text, size_t size, struct span more)
{
    const size_t length = strlen(text);
    snprintf(text + length, size - length, "%.*s", (int)more.length, more.text);
}

/* Runs it with no boards. False if it does not exit with status 0. */
static bool try_command(struct invocation *invocation, double timeout, struct trial *trial)
{
    static struct child child;
    *trial = (struct trial){.status = STILL_RUNNING};
    if (!child_start(&child, (struct job){invoke, invocation}))
        return false;
    child_feed(&child, span_of(""));
    while (child_wait(&child, timeout)) {
        append(trial->answers, sizeof trial->answers, child.new_output);
        append(trial->errors, sizeof trial->errors, child.new_errors);
        show_progress(0, 1);
    }
    child_end(&child);
    trial->status = child.status;
    return trial->status == 0;
}

/* ---- C ---- */

enum { COMPILING_SECONDS = 60 };

static bool compile(const struct program *p, const char *path, const char *option,
                    struct trial *trial)
{
    const struct phrase rows = phrase("-DTTT_ROWS=%d", p->shape.rows);
    const struct phrase columns = phrase("-DTTT_COLUMNS=%d", p->shape.columns);
    struct invocation cc = {{"env", "LC_ALL=C", "cc", option, rows.text, columns.text,
                             "-Dmain=ttt_learners_main", "-include", path, "-xc", "-", "-o",
                             p->binary, "-lm"},
                            (const char *)adapter_c};
    return try_command(&cc, COMPILING_SECONDS, trial);
}

/* Only the compiler knows which function a file has, so calls are tried until one compiles. */
static bool compile_with_a_call(const struct program *p, const char *path, struct trial *trial)
{
    const ttt_shape shape = p->shape;
    const char *board = p->takes_string ? "ttt_text" : "ttt_rows";
    const struct phrase flat = phrase("*ttt_rows, %d, %d, %d", shape.rows, shape.columns, shape.k);
    struct phrase calls[3];
    int count = 0;
    calls[count++] = phrase("%s(%s)", p->function ? p->function : "is_solved", board);
    if (!p->function)
        calls[count++] = phrase("isSolved(%s)", board);
    if (!p->takes_string)
        calls[count++] = phrase("%s(%s)", p->function ? p->function : "check", flat.text);

    for (int i = 0; i < count; i++) {
        if (compile(p, path, phrase("-DTTT_CALL=%s", calls[i].text).text, trial))
            return true;
        if (trial->status == STILL_RUNNING)
            return false;
    }

    /* With no call, any error is the learner's. No warnings are wanted before it. */
    return compile(p, path, "-w", trial);
}

/* For the message that there is no such function. */
static struct phrase describe_c_function(const struct program *p)
{
    const char *name = p->function ? p->function : "is_solved";
    if (p->takes_string)
        return phrase("int %s(const char *board)", name);
    return phrase(
        "int %s(int board[%d][%d]) or int %s(const int *cells, int rows, int columns, int k)", name,
        p->shape.rows, p->shape.columns, p->function ? p->function : "check");
}

/* The first line that has a compiler's error or a linker's, or else the first line. */
static struct span first_error(const char *errors)
{
    for (const char *start = errors; *start; start += *start == '\n') {
        const struct span line = {start, strcspn(start, "\n")};
        if (span_contains(line, "error:"))
            return line;
        if (span_contains(line, "undefined reference"))
            return span_from(line, "undefined reference");
        start = span_end(line);
    }
    return (struct span){errors, strcspn(errors, "\n")};
}

static bool make_folder(struct program *p)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(p->folder, sizeof p->folder, "%s/ttt-XXXXXX",
             temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(p->folder))
        return false;
    snprintf(p->binary, sizeof p->binary, "%s/checker", p->folder);
    return true;
}

/* ---- Any language ---- */

static void write_checker_command(struct program *p, const char *path)
{
    const struct language *language = language_of(p->file);
    if (language->adapter) {
        p->checker = (struct invocation){.input = (const char *)language->adapter};
        add_arguments(&p->checker, language->command);
        p->names = phrase("%s", p->function ? p->function : language->names);
    } else {
        p->checker = (struct invocation){{p->binary}, ""};
        p->names = describe_c_function(p);
    }
    add_arguments(&p->checker, (const char *[]){path, p->names.text, NULL});

    memcpy(p->marks, p->flattening.marks, 3);
    *p->separator = p->flattening.separator;
    if (p->takes_string)
        add_arguments(&p->checker, (const char *[]){p->marks, p->separator, NULL});
}

/* Returns why the file at `path` does not load, or nothing. */
static struct phrase try_loading(struct program *p, const char *path, double timeout,
                                 struct trial *trial)
{
    if (*p->binary && !compile_with_a_call(p, path, trial)) {
        if (trial->status == STILL_RUNNING)
            return phrase("It had not compiled after %d s, and was stopped.", COMPILING_SECONDS);
        return phrase("It does not compile: %s", escape(first_error(trial->errors)).text);
    }
    write_checker_command(p, path);
    if (try_command(&p->checker, timeout, trial))
        return (struct phrase){""};
    if (*trial->answers)
        return phrase("It does not load: %s",
                      escape(strip_end(span_of(trial->answers), "\n")).text);
    if (trial->status == STILL_RUNNING)
        return phrase("It had not loaded after %g s, and was stopped.", timeout);
    return phrase("It %s while it was loading.",
                  describe_exit(trial->status, "was killed by").text);
}

enum status program_prepare(struct program *p, struct phrase *why)
{
    static struct trial trial;
    const struct language *language = language_of(p->file);
    if (!language->adapter && !make_folder(p)) {
        *why = phrase("cannot make a temporary folder: %s", strerror(errno));
        return TROUBLE;
    }
    snprintf(p->path, sizeof p->path, "%s%s", is_one_of(*p->file, "-@") ? "./" : "", p->file);
    *why = try_loading(p, p->path, p->timeout, &trial);
    if (!*why->text)
        return ALL_WELL;

    /* Unless the adapter has spoken, the fault may be this machine's. An empty file will tell. */
    if (!*trial.answers)
        try_loading(p, "/dev/null", COMPILING_SECONDS, &trial);
    if (*trial.answers)
        return FINDING;
    *why = phrase("cannot run %s on this machine: it needs %s", quote(span_of(p->file)).text,
                  language->needs);
    return TROUBLE;
}

void program_end(struct program *program)
{
    if (*program->binary) {
        unlink(program->binary);
        rmdir(program->folder);
    }
}
