#include "tool/pattern/code_forms.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MOST_CHOICES = 10 };
#define AT_START PCRE2_ANCHORED
#define WHOLE (PCRE2_ANCHORED | PCRE2_ENDANCHORED)

/*
 * A grammar. Code is understood if it is a LINE. In a form, a word in capitals stands for any form
 * of that name, and all else stands for itself. Nine names are built into match_token:
 * WORD, ROW, PATTERN, REGEX_LITERAL, FLAGS, LETTERS, SEPARATOR, NOTHING and REST.
 */
static const struct rule {
    const char *name;
    const char *forms[MOST_CHOICES];
    enum language language;
    uint32_t anchors;
} RULES[] = {
    // clang-format off
    /* The calls. A TEST is true just when the pattern matches. */
    {"TEST", {"JS_REGEX.test(BOARD) IS_TRUE", "!!JS_REGEX.test(BOARD)", "JS_MATCH NOT_NULL",
              "!!JS_MATCH", "BOARD.search(JS_ARGUMENT) IS_FOUND"}, JAVASCRIPT, 0},
    {"JS_MATCH", {"JS_REGEX.exec(BOARD)", "BOARD.match(JS_ARGUMENT)"}, JAVASCRIPT, 0},
    {"JS_ARGUMENT", {"PATTERN", "JS_NEW"}, JAVASCRIPT, 0},
    {"JS_REGEX", {"REGEX_LITERAL", "(REGEX_LITERAL)", "JS_NEW"}, JAVASCRIPT, 0},
    {"JS_NEW", {"NEW RegExp(PATTERN)", "NEW RegExp(PATTERN, LETTERS)"}, JAVASCRIPT, 0},

    {"TEST", {"PY_MATCH NOT_NONE", "PY_LIST", "len(PY_LIST) > 0", "PY_LIST != []"}, PYTHON, 0},
    {"PY_LIST", {"re.findall(PY_ARGUMENTS)", "PY_REGEX.findall(BOARD)"}, PYTHON, 0},
    {"PY_MATCH", {"re.search(PY_ARGUMENTS)", "PY_REGEX.search(BOARD)"}, PYTHON, 0},
    {"PY_MATCH", {"re.match(PY_ARGUMENTS)", "PY_REGEX.match(BOARD)"}, PYTHON, AT_START},
    {"PY_MATCH", {"re.fullmatch(PY_ARGUMENTS)", "PY_REGEX.fullmatch(BOARD)"}, PYTHON, WHOLE},
    {"PY_ARGUMENTS", {"PATTERN, BOARD OPTIONS", "pattern=PATTERN, string=BOARD OPTIONS"},
        PYTHON, 0},
    {"PY_REGEX", {"re.compile(PATTERN OPTIONS)"}, PYTHON, 0},

    {"TEST", {"JAVA_REGEX.matcher(BOARD).find() IS_TRUE"}, JAVA, 0},
    {"TEST", {"JAVA_REGEX.matcher(BOARD).lookingAt()"}, JAVA, AT_START},
    {"TEST", {"JAVA_REGEX.matcher(BOARD).matches() IS_TRUE", "BOARD.matches(PATTERN) IS_TRUE",
              "Pattern.matches(PATTERN, BOARD)"}, JAVA, WHOLE},
    {"JAVA_REGEX", {"Pattern.compile(PATTERN OPTIONS)",
                    "java.util.regex.Pattern.compile(PATTERN OPTIONS)"}, JAVA, 0},

    {"TEST", {"$WORD =~ REGEX_LITERAL"}, PERL, 0},

    {"TEST", {"PHP_MATCH IS_ONE", "(bool) PHP_MATCH"}, PHP, 0},
    {"PHP_MATCH", {"preg_match(PATTERN, $WORD)", "preg_match(PATTERN, $WORD, $WORD)"}, PHP, 0},

    {"TEST", {"RUBY_MATCH", "!!(RUBY_MATCH)", "(RUBY_MATCH) != nil", "BOARD.match?(RUBY_REGEX)",
              "BOARD.match? RUBY_REGEX", "RUBY_REGEX.match?(BOARD)"}, RUBY, 0},
    {"RUBY_MATCH", {"WORD =~ RUBY_REGEX", "RUBY_REGEX =~ WORD"}, RUBY, 0},
    {"RUBY_REGEX", {"REGEX_LITERAL", "Regexp.new(PATTERN)"}, RUBY, 0},

    /* The small parts of those calls. */
    {.name = "NEW", {"new", ""}},
    {.name = "OPTIONS", {"", ", flags=FLAGS", ", FLAGS"}},
    {.name = "IS_TRUE", {"", "=== true", "== true"}},
    {.name = "NOT_NULL", {"", "!== null", "!= null", "|| null"}},
    {.name = "NOT_NONE", {"", "is not None", "!= None"}},
    {.name = "IS_FOUND", {">= 0", "> -1", "!== -1", "!= -1"}},
    {.name = "IS_ONE", {"", "=== 1", "== 1", "> 0", "!== 0", "!= 0", "== true"}},

    /* The board's string: a variable, or one of the usual ways to join the rows. */
    {.name = "BOARD", {"NAME", "NAME.encode()", "flatten(NAME)",
                       "NAME.map(ROW => ROW.join('')).join(SEPARATOR)",
                       "NAME.map((ROW) => ROW.join('')).join(SEPARATOR)",
                       "NAME.join(SEPARATOR).replace(/,/g, '')",
                       "NAME.flat().join(NOTHING)",
                       "SEPARATOR.join(NAME)",
                       "SEPARATOR.join(PY_ROW for ROW in NAME)",
                       "SEPARATOR.join([PY_ROW for ROW in NAME])"}},
    {.name = "PY_ROW", {"''.join(map(str, ROW))", "''.join(str(WORD) for WORD in ROW)"}},

    /* The code round a call, which leaves its answer as it is. */
    {.name = "LINE", {"IMPORT SET_UP STATEMENT", "IMPORT FUNCTION SET_UP RETURNING",
                      "ARROW RESULT ENDING"}},
    {.name = "IMPORT", {"", "import re SEMICOLON"}},
    {.name = "FUNCTION", {"function WORD(NAME) {", "DECLARED = PARAMETER => {",
                          "def WORD(DECLARED):", "def WORD(DECLARED) -> bool:",
                          "boolean WORD(String WORD) {", "DECLARED boolean WORD(String WORD) {",
                          "sub WORD { my $WORD = shift;"}},
    {.name = "ARROW", {"PARAMETER =>", "DECLARED = PARAMETER =>", "DECLARED = lambda WORD:",
                       "def WORD?(WORD) ="}},
    {.name = "SET_UP", {"", "DECLARED = BOARD SEMICOLON"}},
    {.name = "STATEMENT", {"PATTERN_ALONE ENDING", "DECLARED = PATTERN_ALONE ENDING",
                           "WORD: PATTERN_ALONE", "WORD: PATTERN_ALONE,", "RESULT ENDING",
                           "DECLARED = RESULT ENDING", "PRINT(RESULT) ENDING", "RETURNING"}},
    {.name = "RETURNING", {"return RESULT ENDING", "return YES if CONDITION ENDING",
                           "IF CONDITION BRANCH"}},
    {.name = "PATTERN_ALONE", {"PATTERN", "JS_NEW", "PY_REGEX", "JAVA_REGEX"}},
    {.name = "RESULT", {"CONDITION", "CONDITION ? YES : NO", "YES if CONDITION else NO"}},
    {.name = "CONDITION", {"TEST", "(CONDITION)", "bool(CONDITION)", "Boolean(CONDITION)",
                           "(WORD := CONDITION)"}},
    {.name = "IF", {"if", "elif", "elsif", "else if", "} else if"}},
    {.name = "BRANCH", {"", "{ REST", ": REST", "return REST", "NAME = REST", "PRINT(REST"}},
    {.name = "PRINT", {"print", "console.log", "System.out.println"}},
    {.name = "DECLARED", {"NAME", "WORD DECLARED", "WORD: WORD"}},
    {.name = "NAME", {"WORD", "$WORD", "WORD.WORD"}},
    {.name = "PARAMETER", {"WORD", "(WORD)"}},
    {.name = "YES", {"true", "True", "1", "2", "'X'", "'O'", "'x'", "'o'"}},
    {.name = "NO", {"false", "False", "0", "-1", "null", "None", "nil", "''"}},
    {.name = "ENDING", {"SEMICOLON", "SEMICOLON } SEMICOLON"}},
    {.name = "SEMICOLON", {"", ";"}},
    // clang-format on
};

enum { RULE_COUNT = sizeof RULES / sizeof *RULES };

static bool is_same_token(const struct token *a, const struct token *b)
{
    if (a->kind != LITERAL || b->kind != LITERAL)
        return a->kind == b->kind && span_equals(a->text, b->text);
    return is_string(a) == is_string(b) && span_equals(a->body, b->body) &&
           span_equals(a->flags, b->flags);
}

/* The first token from `at` on that is the sign `end`, or else the end of the code. */
static const struct token *skip_to(const struct token *at, const char *end)
{
    while (at->kind != END_OF_CODE && !token_is(at, end))
        at++;
    return at;
}

/*
 * Takes the code that stands for one token of a form, which names no rule, and notes it in `use`.
 * Returns the token after that code, or NULL if the code does not fit.
 */
static const struct token *match_token(const struct token *wanted, const struct token *at,
                                       struct use *use)
{
    bool fits = false;
    if (token_is(wanted, "REST")) /* whatever is left */
        return skip_to(at, "");
    if (token_is(wanted, "FLAGS")) { /* the rest of a call's arguments */
        const struct token *end = skip_to(at, ")");
        use->flags = span_between(at->text.text, end->text.text);
        return end;
    }
    if (token_is(wanted, "WORD")) {
        fits = at->kind == WORD;
    } else if (token_is(wanted, "ROW")) { /* a word, which is the same each time */
        fits = at->kind == WORD && (!use->row || is_same_token(use->row, at));
        use->row = at;
    } else if (token_is(wanted, "PATTERN")) { /* any literal */
        fits = at->kind == LITERAL;
        use->pattern = at;
    } else if (token_is(wanted, "REGEX_LITERAL")) { /* a pattern that is not a string */
        fits = at->kind == LITERAL && !is_string(at);
        use->pattern = at;
    } else if (token_is(wanted, "LETTERS")) { /* flags in a string */
        fits = is_string(at);
        use->flags = at->body;
    } else if (token_is(wanted, "SEPARATOR")) {
        fits = is_string(at);
        use->separator = at->body;
    } else if (token_is(wanted, "NOTHING")) { /* an empty separator */
        fits = is_string(at) && !at->body.length;
        use->separator = at->body;
    } else {
        fits = is_same_token(wanted, at);
    }
    return fits ? at + 1 : NULL;
}

static bool names_rule(const struct token *token)
{
    for (const struct rule *rule = RULES; rule < RULES + RULE_COUNT; rule++) {
        if (token_is(token, rule->name))
            return true;
    }
    return false;
}

/* A rule may show the code's language, and that its call anchors the match. */
static struct use with_rule(struct use use, const struct rule *rule)
{
    use.anchors |= rule->anchors;
    if (rule->language != NO_LANGUAGE)
        use.language = rule->language;
    return use;
}

/* What the code has yet to show: the rest of one form, and then of the forms that it is part of. */
struct expected {
    struct span form;
    const struct expected *then;
};

/*
 * Whether the code from `at` to its end is as expected. Where a name has several forms, it tries
 * each in turn. `so_far` is what the code before `at` has shown.
 */
// NOLINTNEXTLINE(misc-no-recursion): a grammar nests, and the code has a limited number of tokens
static bool parse(const struct token *at, struct expected expected, struct use so_far,
                  struct use *use)
{
    const struct token next = take_token(&expected.form);
    if (next.kind == END_OF_CODE && expected.then)
        return parse(at, *expected.then, so_far, use);
    if (next.kind == END_OF_CODE) {
        *use = so_far;
        return at->kind == END_OF_CODE;
    }
    if (!names_rule(&next)) {
        const struct token *after = match_token(&next, at, &so_far);
        return after && parse(after, expected, so_far, use);
    }

    for (const struct rule *rule = RULES; rule < RULES + RULE_COUNT; rule++) {
        if (!token_is(&next, rule->name))
            continue;
        for (int i = 0; i < MOST_CHOICES && rule->forms[i]; i++) {
            const struct expected form = {span_of(rule->forms[i]), &expected};
            if (parse(at, form, with_rule(so_far, rule), use))
                return true;
        }
    }
    return false;
}

bool understand_code(const struct token *tokens, struct use *use)
{
    return parse(tokens, (struct expected){span_of("LINE"), NULL}, (struct use){0}, use);
}
