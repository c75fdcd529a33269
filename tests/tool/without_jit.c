/* Runs a command in a process that the system allows no new executable memory. 77 if it cannot. */
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>

static int refuse_jit(void)
{
    enum { SET_MDWE = 65, REFUSE_EXEC_GAIN = 1 }; /* from Linux 6.3, which older headers lack */
    return prctl(SET_MDWE, (unsigned long)REFUSE_EXEC_GAIN, 0UL, 0UL, 0UL);
}
#else
static int refuse_jit(void)
{
    return -1;
}
#endif

int main(int argc, char **argv)
{
    if (refuse_jit() != 0)
        return 77;
    if (argc > 1)
        execvp(argv[1], argv + 1);
    return 127;
}
