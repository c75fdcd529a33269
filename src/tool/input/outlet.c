#include "tool/input/outlet.h"

void outlet_begin(struct outlet *outlet, const struct sink *sink)
{
    outlet->sink = sink;
    outlet->is_keeping = false;
}

static struct record make_record(const struct lexer *in, const struct draft *draft,
                                 struct span label, int *cells)
{
    if (draft->fault.kind)
        return (struct record){
            .count = 1, .label = label, .fault = &draft->fault, .at = draft->fault.at};
    for (int i = 0; i < draft->count; i++)
        cells[i] = mark_of(in, draft->symbols[i]).cell;
    for (int i = 0; draft->is_numbered && i < draft->count; i++) {
        if (number_in(draft->symbols[i]) >= 0)
            cells[i] = TTT_EMPTY;
    }
    return (struct record){.cells = cells, .count = 1, .label = label, .at = draft->start};
}

static void keep(struct outlet *outlet, struct record record)
{
    record.label.text = memcpy(outlet->kept_label, record.label.text, record.label.length);
    if (record.fault) {
        outlet->kept_fault = *record.fault;
        record.fault = &outlet->kept_fault;
    }
    outlet->kept = record;
    outlet->is_keeping = true;
}

void outlet_give(struct outlet *outlet, const struct lexer *in, const struct draft *draft,
                 struct span label)
{
    if (in->dialect->input != LINES_ONLY) {
        const struct record record = make_record(in, draft, label, outlet->cells);
        outlet->sink->take_record(outlet->sink->context, &record);
    } else if (!outlet->is_keeping) {
        keep(outlet, make_record(in, draft, label, outlet->cells));
    } else if (!outlet->kept.fault) {
        const struct fault fault = {.kind = SEVERAL_ON_A_LINE, .at = outlet->kept.at};
        keep(outlet,
             (struct record){.count = 1, .label = NO_LABEL, .fault = &fault, .at = fault.at});
    }
}

void outlet_end_line(struct outlet *outlet)
{
    if (outlet->is_keeping)
        outlet->sink->take_record(outlet->sink->context, &outlet->kept);
    outlet->is_keeping = false;
}
