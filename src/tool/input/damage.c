#include "tool/input/damage.h"

#include "tool/base/numbers.h"
#include "tool/input/cut.h"

#include <ctype.h>

/* The different symbols of some cells, up to one more than a board can have. */
struct symbols {
    int count;
    short seen[4];
};

static struct symbols find_symbols(const struct draft *draft)
{
    struct symbols symbols = {0};
    for (int i = 0; i < draft->count && symbols.count < 4; i++) {
        int j = 0;
        while (j < symbols.count && symbols.seen[j] != draft->symbols[i])
            j++;
        if (j == symbols.count)
            symbols.seen[symbols.count++] = draft->symbols[i];
    }
    return symbols;
}

static bool has_word(const struct symbols *symbols)
{
    for (int i = 0; i < symbols->count; i++) {
        if (symbols->seen[i] < 0)
            return true;
    }
    return false;
}

bool are_plausible_cells(const struct draft *draft, int wanted)
{
    if (draft->count != wanted)
        return false;
    const struct symbols symbols = find_symbols(draft);

    /* "== Title ==" and "Title,1,,,,," repeat symbols too, but one of them is a word. */
    if (has_word(&symbols) && (wanted <= 3 || 2 * draft->blanks > wanted))
        return draft->played > 1;
    if (symbols.count == 1 && wanted <= 3) /* "TTT" */
        return draft->marks > 0;
    const int enough = draft->rows > 1 ? 2 * wanted / 3 : wanted / 2; /* "c00,c01,c02" has 6 */
    return draft->marks > enough || (symbols.count < 4 && symbols.count < wanted);
}

/* "2021-10-12" is all marks and dashes, but belongs in a title. */
static bool is_date(struct span word)
{
    return word.length >= 10 && span_starts(word, "20") && word.text[4] == '-' &&
           word.text[7] == '-' && (word.length == 10 || word.text[10] == 'T');
}

/* A word's length without what parts its rows, and its marks: digits or letters, if more. */
struct tally {
    int length, marks;
};

static struct tally tally_word(const struct lexer *in, struct span word)
{
    int digits = 0;
    int letters = 0;
    int others = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char token = word.text[i];
        if (token == '/' || (token == '-' && !letters))
            continue;
        if (alphabets_of(in, token) == DIGITS)
            digits++;
        else if (alphabets_of(in, token))
            letters++;
        else
            others++;
    }
    return (struct tally){digits + letters + others, larger(digits, letters)};
}

/* Takes the next word from the tokens. It is empty at their end. */
static struct span take_word(struct span *tokens)
{
    static const char BETWEEN[] = " \t,;|\"'[]";
    *tokens = strip_start(*tokens, BETWEEN);
    struct span word = {tokens->text, 0};
    while (word.length < tokens->length && !is_one_of(word.text[word.length], BETWEEN))
        word.length++;
    *tokens = span_after(*tokens, word.length);
    return word;
}

bool is_mostly_marks(const struct lexer *in, struct span tokens)
{
    const int most_cells = (2 * cell_count(in->dialect->shape) + 2) / 3;
    int length = 0;
    int marks = 0; /* in words that have little else */
    for (struct span word = take_word(&tokens); word.length; word = take_word(&tokens)) {
        const struct tally tally = tally_word(in, word);
        if (is_date(word))
            return false;
        if (tally.marks >= most_cells && 2 * tally.marks > tally.length)
            return true;
        length += tally.length;
        if (3 * tally.marks > 2 * tally.length)
            marks += tally.marks;
    }
    const int others = length - marks;
    return marks > 2 * others || (marks >= most_cells && marks >= others);
}

static bool is_letter(char token)
{
    return isalpha((unsigned char)token) || (unsigned char)token >= 0x80;
}

int count_words(const struct lexer *in, struct span tokens)
{
    int count = 0;
    for (struct span word = take_word(&tokens); word.length; word = take_word(&tokens)) {
        if (word.length > 1 && is_letter(word.text[0]) && is_letter(word.text[1]) &&
            !(alphabets_of(in, word.text[0]) && alphabets_of(in, word.text[1])))
            count++;
    }
    return count;
}

bool is_phrase(const struct lexer *in, struct span tokens, const struct draft *cells)
{
    tokens = strip_end(strip_start(tokens, " \t\""), " \t\",;");
    if (cells->count != 3 || cells->marks != 2 || !span_has(tokens, ' ') ||
        span_has_any(tokens, "\t,;|"))
        return false;
    return count_words(in, tokens) > 0 || span_contains(tokens, " v ") ||
           span_contains(tokens, " V ") || span_contains(tokens, " & ");
}
