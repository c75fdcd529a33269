#include "tool/base/progress.h"

#include "tool/base/clock.h"
#include "tool/base/paint.h"

#include <unistd.h>

static bool progress_is_shown;

void show_progress(unsigned long long done, unsigned long long total)
{
    static int on_terminal = -1;
    static double due;
    if (on_terminal < 0) {
        on_terminal = takes_escape_codes(STDERR_FILENO);
        due = seconds_now() + 1;
    }
    if (!on_terminal || seconds_now() < due)
        return;
    due = seconds_now() + 0.1;
    progress_is_shown = true;
    if (total)
        fprintf(stderr, "\r%.0f%% done\033[K", 100.0 * (double)done / (double)total);
    else
        fprintf(stderr, "\r%s boards so far\033[K", number(done).text);
    fflush(stderr);
}

void hide_progress(void)
{
    if (progress_is_shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    progress_is_shown = false;
}
