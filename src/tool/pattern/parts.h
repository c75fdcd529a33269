/* Reads a pattern's text: its smallest parts, its alternatives, and the marks that it names. */
#ifndef PARTS_H
#define PARTS_H

#include "tool/base/span.h"
#include "tool/pattern/literal.h"
#include "tool/pattern/subject.h"

/* The parts of ([12]).{3}\1 are  (  [12]  )  .  {3}  \1 */
struct part {
    enum {
        CHARACTER, /* that stands for itself: 1, or \. */
        DOT,
        CLASS,
        REPEAT_COUNT,
        BACK_REFERENCE, /* by number: \1, or \g{1} */
        OPENING,        /* of a group: ( or (?: or (?<name> */
        CLOSING,
        BAR,
        OTHER_PART /* such as ^ or + or \d or (?i) */
    } kind;
    struct span text;
    long number; /* a count's least, or the group that a back-reference names */
};

/* Removes the first part of a text that is not empty. */
struct part take_part(struct span *rest);

/* `explain` shows at most this many. */
enum { MOST_ALTERNATIVES = 64 };

/*
 * `rest` is the literal's body, or what earlier calls have left of it. This takes the text up to
 * the next bar that is outside any group, class or comment, and that bar. The literal must compile.
 */
struct span take_alternative(const struct literal *literal, struct span *rest);

bool has_empty_alternative(const struct literal *literal);

/* Whether a place in an alternative is within a look-ahead or look-behind, or at its end. */
bool is_in_look_around(struct span alternative, const char *at);

/*
 * A stencil is an alternative with its counts written out: "1(.{3}1){2}" has "1...1...1".
 * Returns its length, or 0 if the alternative has more in it than marks, dots, groups and counts.
 */
int make_stencil(struct span text, char stencil[TTT_FLAT_SIZE]);

/* Whether the pattern has the character alone or in a class, even as in [^0]. {1} and \1 do not. */
bool names_character(struct span body, char c);

/*
 * TTT_X for 11|1.1, TTT_O for 222, and TTT_ANY for 111|222. NOBODY if the marks do not show the
 * player: the pattern names none, or has both between two bars, as [12] and 1.2.1 do.
 */
int named_player(struct span body, struct flattening flattening);

#endif
