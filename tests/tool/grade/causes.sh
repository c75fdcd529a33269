#!/usr/bin/env bash
# A bug that is planted is named, and nothing else is.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

# causes_are TEXTS ARGUMENT...: the causes, in any order, with bars between. Their counts fall, and add up.
causes_are() {
    exits 1 ttt grade --format json "${@:2}"
    same "$(jq -c '[.causes[].text] | sort' out)" "$(jq -Rc 'split(" | ") | sort' <<<"$1")"
    same "$(jq -c '[.causes[].boards] | . == (sort | reverse), add' out | xargs)" "true $(jq .wrong out)"
}

# planted OPTION...: reads lines of "BUGS: CAUSES".
planted() {
    while IFS=: read -r bugs causes; do
        printf '#define BUGS (%s)\n#include "%s"\n' "$bugs" "$root/tests/tool/grade/planted.c" >bugs.c
        causes_are "${causes# }" "$@" bugs.c
    done
}

cat >classic <<'END'
NO_ANTI_DIAGONAL: It always misses the anti-diagonal
NO_LAST_ROW: It always misses row 3
NO_LAST_ROW | NO_LAST_COLUMN: It always misses column 3 and row 3
ROWS_END_EARLY | NO_ANTI_DIAGONAL: It always misses every row and the anti-diagonal
O_NEVER_WINS: It never says that O has won
ALWAYS_X: It never says that O has won
FULL_FIRST: It misses a win when the board is full
O_LACKS_DIAGONAL: For O, it always misses the diagonal
O_NEVER_WINS | NO_ANTI_DIAGONAL: It never says that O has won | It always misses the anti-diagonal
O_NEVER_WINS | FULL_FIRST: It never says that O has won | It misses a win when the board is full
NO_LAST_ROW | FULL_FIRST: It always misses row 3 | It misses a win when the board is full
O_LACKS_DIAGONAL | NO_LAST_ROW: It always misses row 3 | For O, it always misses the diagonal
EMPTY_IS_UNFINISHED: It counts 3 empty cells as a line
EMPTY_IS_A_DRAW: It counts 3 empty cells as a line
EMPTY_IS_UNFINISHED | NO_ANTI_DIAGONAL: It counts 3 empty cells as a line | It always misses the anti-diagonal
EMPTY_IS_UNFINISHED | FULL_FIRST: It counts 3 empty cells as a line | It misses a win when the board is full
FIRST_CELL_ONLY: It always misses column 2, column 3, the anti-diagonal, row 2 and row 3
END
planted <classic
planted --legal <classic

cat >connect-four <<'END'
NO_ANTI_DIAGONAL: It always misses every anti-diagonal
NO_LAST_COLUMN: It always misses column 7
ROWS_END_EARLY: It always misses every horizontal line that reaches column 7
NO_LAST_ROW | NO_LAST_COLUMN: It always misses row 6 and column 7
O_NEVER_WINS: It never says that O has won
FULL_FIRST: It misses a win when the board is full
O_LACKS_DIAGONAL: For O, it always misses every diagonal
EMPTY_IS_UNFINISHED: It counts 4 empty cells as a line
O_NEVER_WINS | NO_LAST_COLUMN: It never says that O has won | It always misses column 7
NO_LAST_COLUMN | FULL_FIRST: It always misses column 7 | It misses a win when the board is full
END
planted --size 6x7 -k 4 <connect-four
planted --size 6x7 -k 4 --gravity <connect-four
planted --size 15x15 -k 5 --legal <<'END'
EMPTY_IS_UNFINISHED: It counts 5 empty cells as a line
NEEDS_TWO_LINES: It finds a win only where there are over 5 marks in a row, or several lines
END
planted --size 19x19 -k 5 --legal <<<'NO_LAST_COLUMN: It always misses column 19'

# One code for both players.
ttt boards --legal >legal
ttt check --format code legal >codes
sed 's/^1/True/; s/^[-02].*/False/' codes | paste legal - >answers
causes_are 'It never says that O has won' --legal --codes True,True,False,False --answers answers
ttt grade --legal --codes True,True,False,False --answers answers | holds - 'It never says that O has won, on 316 boards.'

# Wins that are returned as strings say nothing against a player. Nor does a test in the wrong order.
example docs/how-it-works.md js >right.js
sed -E 's/\|(.)\.\.\1\.\.\1//; s/return ([12])/return "\1"/' right.js >strings.js
causes_are "It always misses the anti-diagonal | It returns a string in place of a number" --legal strings.js
sed '/const flat/a if (flat.includes("0")) return -1;' right.js >open.js
causes_are 'It misses every win until the board is full' --legal open.js

# An exception is no missed line, and the boards before a crash cannot show what it never does.
sed '/const flat/a if (flat === "000-022-111") throw Error();\nif (!flat.includes("0")) return 0;' right.js >throws.js
causes_are 'It misses a win when the board is full | It throws Error on line 3' --legal throws.js
sed '/const flat/a if (board[0][2]) process.exit();\nif (!/111-/.test(flat)) return -1;' right.js >exits.js
causes_are 'It misses a row' --legal exits.js

# Misses that come and go are not put down to a line.
causes_are 'It sometimes misses a win' --size 15x15 -k 5 \
    --run "ttt check --size 15x15 -k 5 --format code --engine shift | sed '0~2s/^[12]/-1/'"
causes_are 'It sometimes misses the anti-diagonal' \
    --run "tee given | ttt check --format code >codes; paste given codes | sed -E 's/^..0,0,1.,.0,1,0.,.1,2,2..\t1/-1/; s/.*\t//'"

# Two lines that are found together are not "always" missed.
sed 's/^.*const flat = .*/&\nif (\/^111.*111$\/.test(flat)) return 1;/; s#/111|#/-111-|#' right.js >together.js
causes_are 'It sometimes misses row 1 and row 3' together.js

# Right on every board that a game can reach.
sed '/const flat/a if (/111/.test(flat) && /222/.test(flat)) return 0;' right.js >both.js
exits 1 ttt grade --format json both.js bugs.c
same "$(jq 'any(.reasons[]; test("right on every board that a game can reach.*--legal"))' out | xargs)" 'true false'
exits 0 ttt grade --legal both.js
