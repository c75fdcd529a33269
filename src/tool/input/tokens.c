#include "tool/input/tokens.h"

#include <ctype.h>
#include <strings.h>

/* Tokens that are not ASCII text. Other characters get one from 0x80 up, by their code. */
enum { NAMED = 1 /* and the next two, by cell */, NULL_WORD = 4, UNPRINTABLE = 0x7F };

/* Signs of a longer token: "1.", " -", "nu", and a byte that is one wherever it stands. */
enum { FRACTION = 1, SIGNED = 2, NULLISH = 4, ANYWHERE = 8 };

enum { EMOJI_STYLE = 0xFE0F }; /* keyboards differ on whether they add it */
static const char DELIMITERS[] = " \t,;|/\"'[](){}:=#";

/* ---- Marks ---- */

static bool are_the_same(struct span a, struct span b)
{
    double values[2];
    return span_equals(a, b) ||
           (read_number(a, &values[0]) && read_number(b, &values[1]) && values[0] == values[1]);
}

bool parse_marks(const char *text, struct span marks[3])
{
    struct span parts[3];
    if (!split_list(text, parts, 3))
        return false;
    for (int i = 0; i < 3; i++) {
        if (parts[i].length > 3 && memcmp(span_end(parts[i]) - 3, "\uFE0F", 3) == 0)
            parts[i].length -= 3;
        marks[(i + 1) % 3] = trim(parts[i]);
    }
    return marks[TTT_X].length && marks[TTT_O].length && !are_the_same(marks[0], marks[1]) &&
           !are_the_same(marks[0], marks[2]) && !are_the_same(marks[1], marks[2]);
}

static struct span name_of(const struct lexer *in, int cell)
{
    return in->dialect->marks->text ? in->dialect->marks[cell] : (struct span){&"012"[cell], 1};
}

static unsigned char token_for(const struct lexer *in, int cell)
{
    const struct span name = name_of(in, cell);
    return (unsigned char)(name.length > 1 ? NAMED + cell : name.length ? *name.text : ' ');
}

static void add_marks(struct lexer *in, const char *tokens, int cell, int alphabets)
{
    for (; *tokens; tokens++)
        in->marks[(unsigned char)*tokens] = (struct mark){(uint8_t)cell, (uint8_t)alphabets};
}

static void add_usual_marks(struct lexer *in)
{
    add_marks(in, "0", TTT_EMPTY, DIGITS);
    add_marks(in, "1", TTT_X, DIGITS);
    add_marks(in, "2", TTT_O, DIGITS);
    add_marks(in, "xX", TTT_X, LETTERS);
    add_marks(in, "oO", TTT_O, LETTERS);
    add_marks(in, " ", TTT_EMPTY, BLANKS);
    add_marks(in, ".", TTT_EMPTY, DOTS);
    add_marks(in, "-", TTT_EMPTY, DASHES);
    add_marks(in, "_", TTT_EMPTY, UNDERSCORES);
    add_marks(in, "bB", TTT_EMPTY, BEES);
    add_marks(in, (char[]){NULL_WORD, 0}, TTT_EMPTY, NULLS);
}

/* Either case will do, unless case is all that tells two marks apart. */
static void add_named_marks(struct lexer *in)
{
    const unsigned char empty = token_for(in, TTT_EMPTY);
    const int alphabets = empty == ' '   ? BLANKS
                          : empty == '-' ? DASHES
                          : empty == '_' ? UNDERSCORES
                                         : DOTS;
    for (int cell = 0; cell < 3; cell++) {
        const unsigned char token = token_for(in, cell);
        const int other_case = token < 0x80 && isalpha(token) ? token ^ ' ' : token;
        in->marks[token] = (struct mark){(uint8_t)cell, (uint8_t)alphabets};
        if (!in->marks[other_case].alphabets)
            in->marks[other_case] = in->marks[token];
        if (token == NAMED + cell) {
            const unsigned char first = (unsigned char)*name_of(in, cell).text;
            in->classes[tolower(first)].second = in->classes[toupper(first)].second = ANYWHERE;
        }
    }
}

void lexer_begin(struct lexer *in, const struct dialect *dialect)
{
    *in = (struct lexer){.dialect = dialect};
    for (int byte = 0; byte < 256; byte++) {
        const char c = (char)byte;
        const bool is_digit = c >= '0' && c <= '9';
        const bool is_plain = (c >= ' ' && c <= '~' && c != '\\') || c == '\t';
        in->classes[byte] = (struct byte_class){
            .has = (uint8_t)(HAS_BRACKET * is_one_of(c, "[]{}()") | HAS_QUOTE * (c == '"') |
                             HAS_COMMENT_SIGN * is_one_of(c, "#%@/") | HAS_NUL * !byte |
                             HAS_DIGIT * is_digit),
            .first = (uint8_t)(FRACTION * is_digit | SIGNED * is_one_of(c, DELIMITERS) |
                               NULLISH * is_one_of(c, "nN") | ANYWHERE),
            .second = (uint8_t)(FRACTION * is_one_of(c, ".eE") | SIGNED * is_one_of(c, "+-") |
                                NULLISH * is_one_of(c, "uUoO") | ANYWHERE * !is_plain),
            .starts = is_digit || is_one_of(c, "+-nN")};
    }
    (dialect->marks->text ? add_named_marks : add_usual_marks)(in);
}

/* ---- Tokens of more than one byte. Where there is none, these return 0 and take nothing. ---- */

static bool is_null_word(const struct lexer *in, struct span word)
{
    return word.length == 4 && alphabets_of(in, NULL_WORD) &&
           (!strncasecmp(word.text, "null", 4) || !strncasecmp(word.text, "none", 4));
}

/* The mark that has the value of a number such as "1.0" or "+1". */
static unsigned char token_for_number(const struct lexer *in, struct span word)
{
    double value = 0;
    double wanted = 0;
    if (!span_has_any(word, "+-.eE") || !read_number(word, &value))
        return 0;
    for (int cell = 0; cell < 3; cell++) {
        if (read_number(name_of(in, cell), &wanted) && value == wanted)
            return token_for(in, cell);
    }
    return 0;
}

/* A whole word that is a mark: a number with a mark's value, or a language's word for nothing. */
static unsigned char take_word(const struct lexer *in, struct span *text)
{
    struct span word = {text->text, 0};
    unsigned shared = DIGITS | LETTERS;
    for (; word.length < text->length && word.length < 40; word.length++) {
        if (is_one_of(word.text[word.length], DELIMITERS))
            break;
        shared &= alphabets_of(in, word.text[word.length]);
    }
    unsigned char token = 0;
    if (is_null_word(in, word))
        token = NULL_WORD;
    else if (!shared) /* with --marks X,0,. the word "0.0" is a row */
        token = token_for_number(in, word);
    *text = span_after(*text, token ? word.length : 0);
    return token;
}

/* On a line with double quotes, a character may be written as JSON escapes it. */
static uint32_t take_code(const struct lexer *in, struct span *text)
{
    const bool may_be_escape = in->has & HAS_QUOTE && !span_starts(*text, "\\\"");
    return may_be_escape ? take_json_character(text) : take_character(text);
}

/* The longest of the --marks that the text starts with. Of two as long, one in the same case. */
static unsigned char take_name(const struct lexer *in, struct span *text)
{
    const struct span whole = *text;
    unsigned char token = 0;
    for (int cell = 0; cell < 3; cell++) {
        struct span name = name_of(in, cell);
        struct span rest = whole;
        bool alike = name.length > 1;
        bool same = true;
        while (alike && name.length && rest.length) {
            const uint32_t a = take_character(&name);
            const uint32_t b = take_code(in, &rest);
            same = same && a == b;
            alike = a == b || (a < 0x80 && b < 0x80 && tolower((int)a) == tolower((int)b));
        }
        if (alike && !name.length && rest.length < text->length + same) {
            *text = rest;
            token = token_for(in, cell);
        }
    }
    return token;
}

static bool is_unusual_space(uint32_t code)
{
    return code == 0xA0 || code == 0x2007 || code == 0x2009 || code == 0x202F || code == '\f';
}

/* A bar for │ ┃ ║, a stroke for ─ ━ ═, and a plus for the corners and crossings. */
static unsigned char token_for_box_drawing(uint32_t code)
{
    if (code == 0x2502 || code == 0x2503 || code == 0x2551)
        return '|';
    return code == 0x2500 || code == 0x2501 || code == 0x2550 ? '=' : '+';
}

/* One character. Box drawing and no-break spaces become the ASCII that does their job. */
static unsigned char take_other(const struct lexer *in, struct span *text)
{
    const bool is_escape = *text->text == '\\';
    const bool is_before_quote = span_starts(*text, "\\\"");
    const uint32_t code = take_code(in, text);
    if (is_before_quote)
        return BEFORE_QUOTE;
    if (is_unusual_space(code))
        return ' ';
    if (code >= 0x2500 && code <= 0x257F)
        return token_for_box_drawing(code);
    if (code == '\r' && span_starts(*text, "\n"))
        *text = span_after(*text, 1);
    if (code == '\n' || code == '\r') /* between quotes */
        return '\n';
    if (code == '\t' || code == '"')
        return is_escape ? UNPRINTABLE : (unsigned char)code;
    return (unsigned char)(code < ' ' ? UNPRINTABLE : code < 0x80 ? code : 0x80 | code);
}

/* Whether a dash stands between two rows, as in "110-110-100", and so is not the sign of a mark. */
static bool parts_rows(const struct lexer *in, const char *dash)
{
    const size_t columns = (size_t)in->dialect->shape.columns;
    const struct span before = span_between(in->line.text.text, dash);
    const struct span after = span_between(dash + 1, span_end(in->line.text));
    return before.length - strip_end(before, "0123456789").length == columns &&
           after.length - strip_start(after, "0123456789").length == columns;
}

static unsigned char take_token(const struct lexer *in, struct span *text, bool starts_word)
{
    const bool may_be_word = starts_word && text->length > 1 && !is_one_of(text->text[1], "-,");
    unsigned char token = may_be_word ? take_word(in, text) : 0;
    if (!token && in->dialect->marks->text && !(*text->text == '-' && parts_rows(in, text->text)))
        token = take_name(in, text);
    return token ? token : take_other(in, text);
}

/* For a line in which some token may be longer than a byte. */
static void shrink(struct lexer *in)
{
    static char tokens[RECORD_LIMIT];
    static struct origin origins[RECORD_LIMIT + 1];
    const struct span text = in->line.text;
    uint32_t count = 0;
    uint32_t column = 0;
    for (struct span rest = text; rest.length;) {
        const char *start = rest.text;
        const struct byte_class class = in->classes[(unsigned char)*start];
        struct span ahead = rest;
        origins[count] = (struct origin){(uint32_t)(start - text.text), column};
        const bool starts_word =
            class.starts &&
            (!count || in->classes[(unsigned char)tokens[count - 1]].first & SIGNED);
        if (!starts_word && !(class.second & ANYWHERE)) {
            tokens[count++] = *start;
            rest = span_after(rest, 1);
            column++;
            continue;
        }
        if (count && take_code(in, &ahead) == EMOJI_STYLE)
            rest = ahead;
        else
            tokens[count++] = (char)take_token(in, &rest, starts_word);
        column += (uint32_t)count_characters(span_between(start, rest.text));
    }
    origins[count] = (struct origin){(uint32_t)text.length, column};
    in->tokens = (struct span){tokens, count};
    in->origins = origins;
}

void lex(struct lexer *in, const struct line *line)
{
    unsigned has = 0;
    unsigned signs = 0;
    unsigned before = SIGNED | ANYWHERE;
    for (size_t i = 0; i < line->text.length; i++) {
        const struct byte_class *class = &in->classes[(unsigned char)line->text.text[i]];
        has |= class->has;
        signs |= before & class->second;
        before = class->first;
    }
    in->line = *line;
    in->tokens = line->text;
    in->origins = NULL;
    in->has = has;
    if (signs & ~(unsigned)SIGNED || (signs && has & HAS_DIGIT))
        shrink(in);
}

struct span unquote(const struct lexer *in, struct span tokens, bool is_json)
{
    static char label[RECORD_LIMIT];
    const char quote_sign = tokens.text[-1];
    char *end = label;
    for (struct span text = text_of(in, tokens); text.length;) {
        if (is_json && *text.text == '\\') {
            end = put_character(end, take_json_character(&text));
        } else {
            *end++ = *text.text;
            text = span_after(text, *text.text == quote_sign && text.length > 1 ? 2 : 1);
        }
    }
    return span_between(label, end);
}
