#include "tool/input/notes.h"

#include "tool/input/cut.h"

void notes_skip(struct notes *notes, struct span text)
{
    if (notes->progress == SAID_ENOUGH)
        return;
    if (notes->skipped < LINES_QUOTED)
        notes->first_skipped[notes->skipped] = quote(strip_end(strip_start(text, " "), " "));
    notes->skipped++;
}

static void tell_of_skipped(const struct notes *notes)
{
    char note[sizeof notes->first_skipped + 64];
    char *end = stpcpy(note, "skipped ");
    for (size_t i = 0; i < notes->skipped && i < LINES_QUOTED; i++)
        end += sprintf(end, "%s%s", i ? ", " : "", notes->first_skipped[i].text);
    if (notes->skipped > LINES_QUOTED) {
        const unsigned long long more = notes->skipped - LINES_QUOTED;
        sprintf(end, " and %llu more line%s", more, plural(more));
    }
    notes->sink->take_note(notes->sink->context, note);
}

void notes_flush(struct notes *notes)
{
    if (notes->skipped)
        tell_of_skipped(notes);
    if (notes->progress == BEFORE_RECORDS)
        notes->progress = AMONG_RECORDS;
    else if (notes->skipped)
        notes->progress = SAID_ENOUGH;
    notes->skipped = 0;
}

void notes_tell_of_empty_fields(struct notes *notes)
{
    if (notes->has_told_of_empty_fields)
        return;
    notes->has_told_of_empty_fields = true;
    notes->sink->take_note(
        notes->sink->context,
        "a row of empty fields is read as the empty board; if it is a blank row, delete it");
}

static bool is_underlined(struct span line)
{
    struct fields cells = split(line, '|');
    for (struct field cell; next_field(&cells, &cell);) {
        if (!span_starts(cell.value, "_") || span_end(cell.value)[-1] != '_')
            return false;
    }
    return span_has(line, '|');
}

void notes_check_underlines(struct notes *notes, struct span line)
{
    if (notes->has_told_of_underlines || !is_underlined(line))
        return;
    notes->has_told_of_underlines = true;
    notes->sink->take_note(
        notes->sink->context,
        "a line like _X_|_O_|_X_ is read as a board; if it is a row, give --input grid");
}
