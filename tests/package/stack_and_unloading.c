/* The installed library in a process that loads and unloads it, and calls it on a small stack. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <ttt/ttt.h>

static const ttt_coding INTS = {sizeof(int), TTT_X, TTT_O, TTT_EMPTY};

#ifdef LOADER
static long pages_mapped(void)
{
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    return file && fscanf(file, "%ld", &pages) == 1 && fclose(file) == 0 ? pages : -1; // NOLINT
}

int main(void)
{
    static const int board[3][3] = {{1, 1, 1}};
    long before = 0;
    for (int i = 0; i < 200; i++) {
        int (*is_solved_as)(ttt_coding, const void *) = NULL;
        void *library = dlopen("libttt.so.1", RTLD_NOW);
        void *symbol = library ? dlsym(library, "ttt_is_solved_as") : NULL;
        memcpy(&is_solved_as, &symbol, sizeof symbol);
        if (!symbol || is_solved_as(INTS, board) != TTT_X_WINS || dlclose(library) != 0)
            return 1;
        before = i == 9 ? pages_mapped() : before;
    }
    printf("%ld pages more\n", pages_mapped() - before);
    return before <= 0;
}
#else
static int cells[TTT_MAX_SIDE * TTT_MAX_SIDE];
static char text[TTT_FLAT_SIZE];

/* Every call, with every engine, on a board that X fills. */
static void *call_all(void *wrong)
{
    static const ttt_shape shapes[] = {{3, 3, 3}, {64, 64, 5}, {64, 64, 64}};
    static int line[TTT_MAX_SIDE];
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++)
        cells[i] = TTT_X;
    for (int i = 0; ttt_engine_name(i / 3); i++) {
        const ttt_shape shape = shapes[i % 3];
        ttt_checker *checker = NULL;
        if (ttt_checker_new(&checker, shape, ttt_engine_name(i / 3)) == TTT_ERROR_UNSUPPORTED)
            continue;
        *(int *)wrong += ttt_flatten(shape, cells, text, sizeof text) < 0 ||
                         ttt_check_string(checker, text) != TTT_X_WINS ||
                         ttt_check_as(checker, INTS, cells) != TTT_X_WINS ||
                         ttt_winning_line(checker, cells, line) != TTT_X_WINS ||
                         ttt_is_solved_as(INTS, cells) != TTT_X_WINS ||
                         ttt_wins_at(shape, INTS, cells, 1, 1) != TTT_X ||
                         ttt_turn(shape, cells, TTT_X) != TTT_ILLEGAL_X_WENT_TWICE ||
                         ttt_pattern(shape, TTT_X, text, sizeof text) < 0;
        ttt_checker_free(checker);
    }
    return NULL;
}

int main(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    int wrong = 0;
    pthread_attr_init(&attributes);
    pthread_attr_setguardsize(&attributes, 1 << 20); /* so that no large frame can step over it */
    if (pthread_attr_setstacksize(&attributes, 64 << 10) != 0)
        pthread_attr_setstacksize(&attributes, 128 << 10); /* some systems allow no less */
    if (pthread_create(&thread, &attributes, call_all, &wrong) != 0 ||
        pthread_join(thread, NULL) != 0)
        return 1;
    printf("%d wrong\n", wrong);
    return 0;
}
#endif
