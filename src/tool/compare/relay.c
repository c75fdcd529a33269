#include "tool/compare/relay.h"

#include "tool/base/paint.h"
#include "tool/base/progress.h"

enum { LINES_SHOWN = 100 };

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

void relay_add(struct relay *relay, struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] == '\n' || relay->length == sizeof relay->line)
            end_line(relay);
        if (text.text[i] != '\n')
            relay->line[relay->length++] = text.text[i];
    }
}

void relay_end(struct relay *relay)
{
    if (relay->length)
        end_line(relay);
    if (relay->lines <= LINES_SHOWN)
        return;
    hide_progress();
    fprintf(stderr, "ttt: note: only the first %d of %s printed lines are shown\n", LINES_SHOWN,
            number(relay->lines).text);
}
