/* Eight threads make the process's first call at once, and share one checker for each engine. */
#include "support.h"

#include <pthread.h>

enum { THREADS = 8 };

static pthread_barrier_t gate;

struct worker {
    pthread_t thread;
    const ttt_checker *checker; /* or NULL for ttt_is_solved */
    int counts[4];
};

static void *work(void *context)
{
    struct worker *worker = context;
    int board[3][3] = {{0}};
    pthread_barrier_wait(&gate);
    do {
        int result =
            worker->checker ? ttt_check(worker->checker, (int *)board) : ttt_is_solved(board);
        if (is_verdict(result))
            worker->counts[result + 1]++;
    } while (next_board(CLASSIC, (int *)board));
    return NULL;
}

static void run_workers(const ttt_checker *checker)
{
    struct worker workers[THREADS];
    pthread_barrier_init(&gate, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (struct worker){.checker = checker};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(workers[i].thread, NULL);
    pthread_barrier_destroy(&gate);
    for (int i = 0; i < THREADS; i++)
        assert_memory_equal(workers[i].counts, ((int[]){11093, 32, 4123, 4435}), 4 * sizeof(int));
}

TEST(eight_threads_make_the_first_call)
{
    run_workers(NULL);
}

TEST(eight_threads_share_a_checker)
{
    for (int i = 0; ttt_engine_name(i); i++) {
        ttt_checker *checker = checker_for(CLASSIC, ttt_engine_name(i));
        run_workers(checker);
        ttt_checker_free(checker);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_threads_make_the_first_call),
        cmocka_unit_test(eight_threads_share_a_checker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
