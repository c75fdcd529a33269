#include "tool/input/output.h"

void output_skip(struct output *out, struct span text)
{
    if (!out->sink || out->notes == MOST_NOTES)
        return;
    if (out->skipped < LINES_QUOTED)
        out->first_skipped[out->skipped] = quote(strip_end(strip_start(text, " "), " "));
    out->skipped++;
}

void output_flush_notes(struct output *out)
{
    if (!out->skipped)
        return;
    char note[sizeof out->first_skipped + 64];
    char *end = stpcpy(note, "skipped ");
    for (size_t i = 0; i < out->skipped && i < LINES_QUOTED; i++)
        end += sprintf(end, "%s%s", i ? ", " : "", out->first_skipped[i].text);
    if (out->skipped > LINES_QUOTED) {
        const unsigned long long more = out->skipped - LINES_QUOTED;
        sprintf(end, " and %llu more line%s", more, plural(more));
    }
    out->sink->take_note(out->sink->context, note);
    out->notes++;
    out->skipped = 0;
}

void output_record(struct output *out, const struct lexer *in, const struct draft *draft,
                   struct label label)
{
    if (!out->sink)
        return;
    output_flush_notes(out);

    struct record record = {.count = 1, .label = label, .at = draft->start};
    if (draft->fault.kind) {
        record.fault = &draft->fault;
        record.at = draft->fault.at;
    } else {
        const bool is_numbered = draft->alphabets == NUMBERED;
        for (int i = 0; i < draft->count; i++) {
            const int symbol = draft->symbols[i];
            out->cells[i] =
                is_numbered && number_in(symbol) >= 0 ? TTT_EMPTY : mark_of(in, symbol).cell;
        }
        record.cells = out->cells;
    }
    out->sink->take_record(out->sink->context, &record);
}
