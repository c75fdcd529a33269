#include "tool/check/summary.h"

#include "tool/base/json.h"
#include "tool/base/numbers.h"
#include "tool/base/terminal.h"

static const char OTHERS[] = "(other labels)";

static struct group *group_for(struct summary *summary, struct span label)
{
    for (int i = 0; i < summary->labels; i++) {
        if (span_equals(summary->labelled[i].label, label))
            return &summary->labelled[i];
    }
    if (summary->labels == MOST_LABELS || label.length > LABEL_BYTES - summary->bytes_used ||
        span_equals(label, span_of(OTHERS))) {
        summary->others.label = span_of(OTHERS);
        return &summary->others;
    }
    struct group *group = &summary->labelled[summary->labels++];
    group->label = (struct span){
        memcpy(summary->bytes + summary->bytes_used, label.text, label.length), label.length};
    summary->bytes_used += label.length;
    return group;
}

enum tally tally_of(int verdict)
{
    return (enum tally)(FIRST_VERDICT + verdict_index(verdict));
}

static struct verdict_name name_of(int tally)
{
    switch (tally) {
    case BOARDS: return (struct verdict_name){"boards", "boards"};
    case ILLEGAL: return (struct verdict_name){"illegal", "illegal"};
    case ERRORS: return (struct verdict_name){"errors", "errors"};
    default: return VERDICT_NAMES[tally - FIRST_VERDICT];
    }
}

static void count(struct group *group, enum tally tally)
{
    group->counts[tally]++;
    if (tally != ERRORS)
        group->counts[BOARDS]++;
}

void add_to_summary(struct summary *summary, enum tally tally, struct span label)
{
    count(&summary->all, tally);
    if (label.length)
        count(group_for(summary, label), tally);
}

/* The labelled groups in order, then the others if there are any, then NULL. */
static const struct group *group_at(const struct summary *summary, int index)
{
    if (index < summary->labels)
        return &summary->labelled[index];
    return index == summary->labels && summary->others.label.length ? &summary->others : NULL;
}

/* `widths` is 0 for a column that is left out. */
static void print_row(struct span label, int label_width, const struct group *group,
                      const int *widths)
{
    printf("%*s", label_width - write_clipped(stdout, label, label_width), "");
    for (int tally = 0; tally < TALLIES; tally++) {
        if (widths[tally])
            printf("%*s", widths[tally], number(group->counts[tally]).text);
    }
    putchar('\n');
}

void print_summary(const struct summary *summary, bool with_illegal)
{
    int label_width = (int)strlen(summary->labels ? "label" : "all");
    for (int i = 0; group_at(summary, i); i++)
        label_width = larger(label_width, clipped_width_of(group_at(summary, i)->label, 18));

    int widths[TALLIES] = {0};
    paint(BOLD, "%-*s", label_width, summary->labels ? "label" : "");
    for (int tally = 0; tally < TALLIES; tally++) {
        if ((tally == ILLEGAL && !with_illegal) ||
            (tally == ERRORS && !summary->all.counts[ERRORS]))
            continue;
        const int digits = (int)strlen(number(summary->all.counts[tally]).text);
        widths[tally] = 2 + larger(digits, (int)strlen(name_of(tally).words));
        paint(BOLD, "%*s", widths[tally], name_of(tally).words);
    }
    putchar('\n');
    for (int i = 0; group_at(summary, i); i++)
        print_row(group_at(summary, i)->label, label_width, group_at(summary, i), widths);
    print_row(span_of("all"), label_width, &summary->all, widths);
}

static void print_json_counts(const struct group *group)
{
    for (int tally = 0; tally < TALLIES; tally++)
        json_count(name_of(tally).key, group->counts[tally]);
}

void print_summary_json(const struct summary *summary)
{
    json_object(NULL);
    print_json_counts(&summary->all);
    json_object("labels");
    for (int i = 0; group_at(summary, i); i++) {
        json_key(group_at(summary, i)->label);
        json_object(NULL);
        print_json_counts(group_at(summary, i));
        json_end();
    }
    json_end();
    json_end();
}
