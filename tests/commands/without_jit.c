/* Runs a command in a process that the system allows no new executable memory. 77 if it cannot. */
#include <sys/prctl.h>
#include <unistd.h>

enum { SET_MDWE = 65, REFUSE_EXEC_GAIN = 1 }; /* from Linux 6.3, which older headers lack */

int main(int argc, char **argv)
{
    if (prctl(SET_MDWE, (unsigned long)REFUSE_EXEC_GAIN, 0UL, 0UL, 0UL) != 0)
        return 77;
    if (argc > 1)
        execvp(argv[1], argv + 1);
    return 127;
}
