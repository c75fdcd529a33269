#include "tool/compare/library.h"

#include "tool/base/escape.h"

#include <dlfcn.h>
#include <limits.h>

/* ---- Loading ---- */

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

static void explain_failed_load(struct library *library, FILE *refusal)
{
    const char *compiler = compiler_for(library->path);
    if (!compiler) {
        write_escaped(refusal, span_of(dlerror()));
        return;
    }
    fprintf(refusal, "--with takes a shared library. Build one, and give --with rival.so:\n");
    fprintf(refusal, "  %s -O3 -shared -fPIC ", compiler);
    write_shell_word(refusal, library->path);
    fputs(" -o rival.so", refusal);
    if (strcmp(compiler, "c++") == 0)
        fputs("\nIn C++, declare the function extern \"C\".", refusal);
}

static void refuse(struct library *library, bool was_loaded)
{
    FILE *refusal = fmemopen(library->refusal, sizeof library->refusal - 1, "w");
    if (!refusal) {
        strcpy(library->refusal, "out of memory");
        return;
    }
    if (was_loaded)
        fputs("it has neither check(cells, rows, columns, k) nor is_solved(b)\n"
              "The function must not be static. In C++, declare it extern \"C\".",
              refusal);
    else
        explain_failed_load(library, refusal);
    fclose(refusal);
}

bool library_load(struct library *library)
{
    char file[PATH_MAX]; /* without a slash, the loader would search its own folders */
    snprintf(file, sizeof file, "%s%s", strchr(library->path, '/') ? "" : "./", library->path);
    enter_library(library->watch, library, NULL);
    void *handle = dlopen(file, RTLD_NOW);
    leave_library(library->watch);

    void *check = handle ? dlsym(handle, "check") : NULL;
    void *is_solved = handle ? dlsym(handle, "is_solved") : NULL;
    memcpy(&library->check, &check, sizeof check);
    memcpy(&library->is_solved, &is_solved, sizeof is_solved);
    if (!check && !is_solved)
        refuse(library, handle != NULL);
    return check || is_solved;
}

bool library_fits(const struct library *library, ttt_shape shape)
{
    return library->check || !library->is_solved || is_classic(shape);
}

/* ---- Calling ---- */

static int call(const struct library *library, ttt_shape shape, const int *cells)
{
    if (library->is_solved && is_classic(shape)) /* if both exist, `check` is probably a helper */
        return library->is_solved((const int(*)[3])cells);
    return library->check(cells, shape.rows, shape.columns, shape.k);
}

/* The copy has a margin, as a function that writes just past a board would spoil the next one. */
static int call_on_copy(struct library *library, ttt_shape shape, const int *cells)
{
    enum { MARGIN = TTT_MAX_SIDE + 1, UNTOUCHED = 7777 };
    static int room[MARGIN + MAX_CELLS + MARGIN];
    int *copy = room + MARGIN;
    int *after = copy + cell_count(shape);
    for (int i = 0; i < MARGIN; i++)
        room[i] = after[i] = UNTOUCHED;
    memcpy(copy, cells, board_bytes(shape));

    const int result = call(library, shape, copy);
    if (library->writes)
        return result;
    library->writes = memcmp(copy, cells, board_bytes(shape)) != 0;
    for (int i = 0; i < MARGIN; i++) {
        if (room[i] != UNTOUCHED || after[i] != UNTOUCHED)
            library->writes = true;
    }
    return result;
}

int library_ask(struct library *library, ttt_shape shape, const int *cells)
{
    struct watch *watch = library->watch;
    enter_library(watch, library, memcpy(watch->copy, cells, board_bytes(shape)));
    const int result = call_on_copy(library, shape, cells);
    leave_library(watch);
    return result;
}

void library_ask_each(struct library *library, ttt_shape shape, const int *cells, size_t count,
                      int *results)
{
    const struct library loaded = *library; /* the compiler can keep this copy in registers */
    enter_library(loaded.watch, library, cells);
    for (size_t i = 0; i < count; i++, cells += cell_count(shape)) {
        loaded.watch->board = cells;
        results[i] =
            loaded.writes ? call_on_copy(library, shape, cells) : call(&loaded, shape, cells);
    }
    leave_library(loaded.watch);
}
