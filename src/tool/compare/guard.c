#include "tool/compare/guard.h"

#include "tool/base/terminal.h"
#include "tool/base/trouble.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Where the child process has got to. It lies in shared memory. */
static struct watch {
    volatile bool is_in_call;
    volatile unsigned calls;            /* a batch of boards counts as one */
    struct function *volatile function; /* the one that was loaded or called last */
    const int *volatile board;          /* what that function was given last; NULL while it loads */
    int copy[MAX_CELLS]; /* a copy of that board, which ttt can print after a crash */

    volatile int done, total; /* for the progress line; nothing is shown if the total is 0 */
    volatile bool has_finished;
} * watch;

void *shared_new(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void shared_free(void *memory, size_t size)
{
    munmap(memory, size);
}

bool function_fits(const struct function *function)
{
    return function->check || !function->is_solved || is_classic(function->shape);
}

/* ---- In the child: loading and calling ---- */

/* These go before and after running any of a library's code. */
static void begin_call(struct function *function, const int *board)
{
    watch->function = function;
    watch->board = board;
    watch->calls++;
    watch->is_in_call = true;
}

static void end_call(void)
{
    watch->is_in_call = false;
}

/* The command that builds a file with this name, or NULL if it is not C, C++ or an object file. */
static const char *compiler_for(const char *path)
{
    static const char *const compilers[][2] = {{".c", "cc"},   {".o", "cc"},    {".cpp", "c++"},
                                               {".cc", "c++"}, {".cxx", "c++"}, {".C", "c++"}};
    const char *suffix = strrchr(path, '.');
    for (size_t i = 0; suffix && i < sizeof compilers / sizeof *compilers; i++) {
        if (strcmp(suffix, compilers[i][0]) == 0)
            return compilers[i][1];
    }
    return NULL;
}

static void explain_failed_load(struct function *function, FILE *refusal)
{
    const char *compiler = compiler_for(function->path);
    if (!compiler) {
        write_escaped(refusal, span_of(dlerror()));
        return;
    }
    fprintf(refusal, "--with takes a shared library. Build one, and give --with rival.so:\n");
    fprintf(refusal, "  %s -O3 -shared -fPIC ", compiler);
    write_shell_word(refusal, function->path);
    fputs(" -o rival.so", refusal);
    if (strcmp(compiler, "c++") == 0)
        fputs("\nIn C++, declare the function extern \"C\".", refusal);
}

static void refuse(struct function *function, bool was_loaded)
{
    FILE *refusal = fmemopen(function->refusal, sizeof function->refusal - 1, "w");
    if (!refusal) {
        strcpy(function->refusal, "out of memory");
        return;
    }
    if (was_loaded)
        fputs("it has neither check(cells, rows, columns, k) nor is_solved(b)\n"
              "The function must not be static. In C++, declare it extern \"C\".",
              refusal);
    else
        explain_failed_load(function, refusal);
    fclose(refusal);
}

/*
 * Has a library call its own `step` or `index`, and not the C library's. macOS does that anyway,
 * and AddressSanitizer forbids it.
 */
static int own_names_first(void)
{
#ifdef RTLD_DEEPBIND
    return dlsym(RTLD_DEFAULT, "__asan_init") ? 0 : RTLD_DEEPBIND;
#else
    return 0;
#endif
}

bool function_load(struct function *function)
{
    char file[PATH_MAX]; /* without a slash, the loader would search its own folders */
    snprintf(file, sizeof file, "%s%s", strchr(function->path, '/') ? "" : "./", function->path);
    begin_call(function, NULL);
    void *handle = dlopen(file, RTLD_NOW | own_names_first());
    end_call();

    void *check = handle ? dlsym(handle, "check") : NULL;
    void *is_solved = handle ? dlsym(handle, "is_solved") : NULL;
    memcpy(&function->check, &check, sizeof check);
    memcpy(&function->is_solved, &is_solved, sizeof is_solved);
    if (!check && !is_solved)
        refuse(function, handle != NULL);
    return check || is_solved;
}

/* Only what a call needs, so that during the timing the compiler can keep it in registers. */
struct callee {
    int (*check)(const int *cells, int rows, int columns, int k);
    int (*is_solved)(const int board[3][3]); /* if this is set, it is the one to call */
    ttt_shape shape;
};

/* If a library has both, `check` is probably a helper. */
static struct callee callee_of(const struct function *function)
{
    return (struct callee){
        function->check, is_classic(function->shape) ? function->is_solved : NULL, function->shape};
}

static int call(struct callee callee, const int *cells)
{
    if (callee.is_solved)
        return callee.is_solved((const int(*)[3])cells);
    return callee.check(cells, callee.shape.rows, callee.shape.columns, callee.shape.k);
}

/* The copy has a margin, as a function that writes just past a board would spoil the next one. */
static int call_on_copy(struct function *function, const int *cells)
{
    enum { MARGIN = TTT_MAX_SIDE + 1, UNTOUCHED = 7777 };
    const ttt_shape shape = function->shape;
    static int room[MARGIN + MAX_CELLS + MARGIN];
    int *copy = room + MARGIN;
    int *after = copy + cell_count(shape);
    for (int i = 0; i < MARGIN; i++)
        room[i] = after[i] = UNTOUCHED;
    memcpy(copy, cells, board_bytes(shape));

    const int result = call(callee_of(function), copy);
    if (function->writes)
        return result;
    function->writes = memcmp(copy, cells, board_bytes(shape)) != 0;
    for (int i = 0; i < MARGIN; i++) {
        if (room[i] != UNTOUCHED || after[i] != UNTOUCHED)
            function->writes = true;
    }
    return result;
}

int function_ask(struct function *function, const int *cells)
{
    begin_call(function, memcpy(watch->copy, cells, board_bytes(function->shape)));
    const int result = call_on_copy(function, cells);
    end_call();
    return result;
}

void function_ask_each(struct function *function, const int *cells, size_t count, int *results)
{
    const struct callee callee = callee_of(function);
    const bool writes = function->writes;
    const int *volatile *const board = &watch->board;
    begin_call(function, cells);
    for (size_t i = 0; i < count; i++, cells += cell_count(callee.shape)) {
        *board = cells;
        results[i] = writes ? call_on_copy(function, cells) : call(callee, cells);
    }
    end_call();
}

void pass_on_progress(int done, int total)
{
    if (watch) {
        watch->done = done;
        watch->total = total;
    }
}

static void do_job(void *context)
{
    const struct job *job = context;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses nothing that was printed */
    setvbuf(stderr, NULL, _IONBF, 0);
    job->run(job->context);
    watch->has_finished = true;
    begin_call(NULL, NULL); /* exit runs the libraries' destructors */
    exit(EXIT_SUCCESS);
}

/* ---- In ttt: passing on what the child prints ---- */

/* A function may print for millions of boards, so only the first lines are shown. */
enum { LINES_SHOWN = 100 };

struct relay {
    unsigned long long lines;
    size_t length;
    char line[8192]; /* a longer line is cut into several */
};

static void end_line(struct relay *relay)
{
    if (relay->lines < LINES_SHOWN) {
        hide_progress();
        write_escaped(stderr, (struct span){relay->line, relay->length});
        fputc('\n', stderr);
    }
    relay->lines++;
    relay->length = 0;
}

static void relay_add(struct relay *relay, struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] == '\n' || relay->length == sizeof relay->line)
            end_line(relay);
        if (text.text[i] != '\n')
            relay->line[relay->length++] = text.text[i];
    }
}

static void relay_end(struct relay *relay)
{
    if (relay->length)
        end_line(relay);
    if (relay->lines <= LINES_SHOWN)
        return;
    hide_progress();
    fprintf(stderr, "ttt: note: only the first %d of %s printed lines are shown\n", LINES_SHOWN,
            number(relay->lines).text);
}

/* ---- In ttt: watching the child ---- */

static void watch_child(struct child *child, double timeout, struct relay *relay)
{
    unsigned calls = 0;
    const int *board = NULL;
    while (child_wait(child, timeout)) {
        relay_add(relay, child->new_errors);
        if (watch->total)
            show_progress((unsigned)watch->done, (unsigned)watch->total);

        const bool is_same_call =
            watch->is_in_call && watch->calls == calls && watch->board == board;
        if (!is_same_call)
            child->waited = 0;
        calls = watch->calls;
        board = watch->board;
    }
}

/* Blames the function that ran last, if any did. */
static enum job_result blame(const struct child *child, double timeout)
{
    const bool has_hung = child->waited >= timeout;
    const struct phrase how = has_hung ? phrase("did not return within %g s", timeout)
                                       : describe_exit(child->status, "crashed with");
    if (!watch->function) {
        trouble("a process that compare needs %s", how.text);
        return PROCESS_FAILED;
    }

    struct failure *failure = &watch->function->failure;
    failure->has_hung = has_hung;
    if (!watch->is_in_call)
        failure->words = phrase("was the last rival to run before the process %s", how.text);
    else
        failure->words = phrase("%s%s", how.text, watch->board ? "" : " while it was being loaded");
    failure->board.found = watch->board != NULL;
    if (watch->board)
        memcpy(failure->board.cells, watch->board, board_bytes(watch->function->shape));
    return FUNCTION_FAILED;
}

enum job_result run_guarded(struct job job, double timeout, bool *has_printed)
{
    static struct child child;
    fflush(NULL); /* or both processes would write what is waiting */
    if (watch)
        *watch = (struct watch){0};
    else
        watch = shared_new(sizeof *watch);
    if (!watch || !child_start(&child, (struct job){do_job, &job}, ANY_MEMORY)) {
        trouble("a process that compare needs could not be started: %s", strerror(errno));
        return PROCESS_FAILED;
    }
    child_feed(&child, span_of(""));

    struct relay relay = {0};
    watch_child(&child, timeout, &relay);
    child_end(&child);
    relay_end(&relay);
    if (has_printed)
        *has_printed = relay.lines > 0;
    return watch->has_finished ? FINISHED : blame(&child, timeout);
}
