#!/usr/bin/env bash
# Each form of the board, in each language that has it.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

# Each judge takes nine cells of 0, 1 and 2. With LINES at 7 it lacks the anti-diagonal.
cat >judge.py <<'END'
def judge(c, lines=LINES):
    for i, j, k in ["012", "345", "678", "036", "147", "258", "048", "246"][:lines]:
        if c[int(i)] == c[int(j)] == c[int(k)] != 0:
            return c[int(i)]
    return -1 if 0 in c else 0
END
cat >judge.js <<'END'
function judge(c) {
  const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].slice(0, LINES);
  const won = lines.find(([i, j, k]) => c[i] && c[i] === c[j] && c[i] === c[k]);
  return won ? c[won[0]] : c.includes(0) ? -1 : 0;
}
END
cat >judge.c <<'END'
#include <assert.h>
#include <string.h>
static int c[9];
static int judge(void)
{
    const char *l = "012345678036147258048246";
    for (int i = 0; i < LINES; i++, l += 3)
        if (c[l[0] - 48] && c[l[0] - 48] == c[l[1] - 48] && c[l[0] - 48] == c[l[2] - 48])
            return c[l[0] - 48];
    for (int i = 0; i < 9; i++)
        if (!c[i])
            return -1;
    return 0;
}
#define READ(cell, x, o, empty) for (int i = 0; i < 9; i++) \
    c[i] = cell == x ? 1 : cell == o ? 2 : (assert(cell == empty), 0)
END

# How many legal boards that gets wrong, counted without `grade`.
missed=$(ttt boards --legal | python3 -c '
import sys
exec(open("judge.py").read().replace("LINES", "8"))
boards = [[int(c) for c in line if c.isdigit()] for line in sys.stdin]
print(sum(judge(b) != judge(b, 7) for b in boards))')

# takes ENDING CALL CODE FLAG...: CODE is a function that hands its board to the judge.
takes() {
    for lines in 8 7; do
        { sed "s/LINES/$lines/" "judge.$1" && printf '%s\n' "$3"; } >"lines$lines.$1"
    done
    exits 1 ttt grade --legal --format json "${@:4}" "lines8.$1" "lines7.$1"
    same "$(jq -c '[.passed, .wrong, .missing]' out | xargs) $3" "[true,0,0] [false,$missed,0] $3"
    same "$(jq -r .call out | uniq)" "$2"
}

# in_python ARGUMENT MARKS CELLS FLAG...
in_python() { takes py "is_solved($1)" "def is_solved(b): return judge([[$2].index(c) for c in $3])" "${@:4}"; }
in_python '[[0,0,0],[0,0,0],[0,1,2]]' 0,1,2 'sum(b, [])'
in_python '[[None,None,None],[None,None,None],[None,"X","O"]]' 'None,"X","O"' 'sum(b, [])' --marks X,O,null
in_python '[["","",""],["","",""],["","X","O"]]' '"","X","O"' 'sum(b, [])' --marks X,O,
in_python '[[" "," "," "],[" "," "," "],[" ","X","O"]]' '" ","X","O"' 'sum(b, [])' --marks 'X, O, '
in_python '[0,0,0,0,0,0,0,1,-1]' 0,1,-1 b --form flat --marks +1,-1.0,0
in_python '["0","0","0","0","0","0","0","1","2"]' '"0","1","2"' b --form flat --marks "'1','2',\"0\""
in_python '["\\","\\","\\","\\","\\","\\","\\","❌","⭕️"]' '"\\","❌","⭕️"' b --form flat --marks "❌,⭕️,\\"
in_python '["   ","   "," XO"]' '" ","X","O"' 'b[0] + b[1] + b[2]' --form strings --marks 'X,O, '
in_python '"...\n...\n.XO"' '".","X","O"' 'b[0:3] + b[4:7] + b[8:]' --separator '\n' --marks X,O,.

in_js() { takes js "isSolved($1)" "const isSolved = (b) => judge($3.map((c) => [$2].indexOf(c)));" "${@:4}"; }
in_js '[["-","-","-"],["-","-","-"],["-","R","Y"]]' '"-","R","Y"' 'b.flat()' --marks R,Y,-
in_js '[null,null,null,null,null,null,null,"X","O"]' 'null,"X","O"' b --form flat --marks X,O,None
in_js '["000","000","012"]' '"0","1","2"' '[...b[0], ...b[1], ...b[2]]' --form strings
in_js '"000\"000\"012"' '"0","1","2"' "[...b.replaceAll('\"', '')]" --separator '"'

# in_c ARGUMENT PARAMETER CELL MARKS FLAG...
in_c() { takes c "is_solved($1)" "enum e { E, X, O }; int is_solved($2) { READ($3, $4); return judge(); }" "${@:5}"; }
rows='{{0,0,0},{0,0,0},{0,1,2}}' cell='b[i / 3][i % 3]' letters="'X', 'O', ' '"
in_c "(int[3][3])$rows" 'int b[][3]' "$cell" '1, 2, 0'
in_c "(unsigned[3][3])$rows" 'const enum e b[3][3]' "$cell" 'X, O, E'
in_c '(int[9]){0,0,0,0,0,0,0,1,-1}' 'const int *b' 'b[i]' '1, -1, 0' --form flat --marks 1,-1,0
in_c "(char[3][3]){{' ',' ',' '},{' ',' ',' '},{' ','X','O'}}" 'char b[3][3]' "$cell" "$letters" --marks 'X,O, '
in_c "(char[9]){0,0,0,0,0,0,0,'X','O'}" 'char b[9]' 'b[i]' "'X', 'O', 0" --form flat --marks X,O,0
for list in 'char *[]=char **b' 'const char *[]=const char *const b[3]' 'char[3][4]=char b[3][4]'; do
    in_c "(${list%=*}){\"   \",\"   \",\" XO\"}" "${list#*=}" "(assert(strlen(b[i / 3]) == 3), $cell)" "$letters" \
        --form strings --marks 'X,O, '
done
in_c '"   -   - XO"' 'const char *b' '(assert(strlen(b) == 11), b[i + i / 3])' "$letters" --separator - --marks 'X,O, '

# What a function returns: a letter, a word or nothing, in the language's own way.
start='int b[3][3]) { READ(b[i / 3][i % 3], 1, 2, 0); return'
call="is_solved((int[3][3])$rows)"
takes c "$call" "char is_solved($start \" DXO\"[judge() + 1]; }" --codes 'X,O,D, '
takes c "$call" "int is_solved($start \" DXO\"[judge() + 1]; }" --codes 'X,O,D, '
takes c "$call" "char is_solved($start judge(); }"
takes c "$call" "const char *is_solved($start (char *[]){0, \"a draw\", \"X\", \"O\"}[judge() + 1]; }" --codes 'X,O,a draw,None'
call='([[0,0,0],[0,0,0],[0,1,2]])'
echo 'const isSolved = () => "0.5";' >string.js
exits 1 ttt grade --legal --codes 1,2,0.5,-1 string.js
holds out 'returns a string in place of a number, on 5,478 boards'
takes js "isSolved$call" 'const isSolved = (b) => ["-", "0-0", "1-0", "0-1"][judge(b.flat()) + 1];' --codes 1-0,0-1,0-0,-
takes js "isSolved$call" 'const isSolved = (b) => judge(b.flat()) > 0;' --codes True,True,False,False
takes py "is_solved$call" 'def is_solved(b): return judge(sum(b, [])) > 0' --codes true,true,false,false
takes c "is_solved((int[3][3])$rows)" "_Bool is_solved($start judge() > 0; }" --codes True,True,False,False
takes js "isSolved$call" 'const isSolved = (b) => [null, "D", "X", "O"][judge(b.flat()) + 1];' --codes X,O,D,None
takes py "is_solved$call" 'import enum
Result = enum.IntEnum("Result", "OPEN DRAW X O", start=-1)
def is_solved(b): return Result(judge(sum(b, [])))'

# The manual's command for each exercise. A solution is written in that exercise's own terms.
exercise() {
    printf '%b\n' "$3" | cat "judge.$2" - | sed s/LINES/8/ >"solution.$2"
    command=$(grep -F "| $1" "$root/docs/grading.md" | cut -d '`' -f 2)
    exits 0 sh -c "${command/FILE.../solution.$2}"
    holds out 'right on every one'
}
exercise 'Codewars, Tic' py 'def is_solved(b): return judge(sum(b, []))'
exercise CS50 py 'def winner(b):\n  won = judge([c or 0 for c in sum(b, [])])\n  return None if won in (0, -1) else won'
exercise Exercism js 'exports.gamestate = (b) => ["ongoing", "draw", "win", "win"][judge([...b.join("")].map((c) => " XO".indexOf(c))) + 1];'
exercise CheckiO py 'def checkio(b): return "DXOD"[judge([".XO".index(c) for c in "".join(b)])]'
exercise React js 'const calculateWinner = (s) => [null, null, "X", "O"][judge(s.map((c) => [null, "X", "O"].indexOf(c))) + 1];'
exercise 'Codewars, Connect' js 'function connectFour(b) {
  const s = b.map((row) => row.join("")).join(" "), won = /([RY])(\\1{3}|(.{6}\\1){3}|(.{7}\\1){3}|(.{8}\\1){3})/.exec(s);
  return won ? won[1] : b[0].includes("-") ? "in progress" : "draw"; }'

# A report opens with the call. A command gets rows of 0, 1 and 2, whatever the files get.
exits 1 ttt grade --legal --form flat --marks X,O,None lines8.py
same "$(head -n 1 out)" 'The call has this form: is_solved([None,None,None,None,None,None,None,"X","O"])'
exits 1 ttt grade --legal --form flat --marks X,O,None lines8.py --run 'tee given | ttt check --format code'
ttt boards --legal --format json | cmp - given

while IFS=: read -r flags message; do
    read -ra words <<<"$flags"
    exits 2 ttt grade "${words[@]}"
    holds err "$message"
done <<'END'
--form columns lines8.py:rows|flat|strings
--form flat --separator none lines8.py:does not use --form with --separator
--form flat 111:does not use --form
--form strings --marks X,O,None lines8.py:one ASCII character
--marks None,null,0 lines8.py:three different values
--marks X,O,twenty-one-characters lines8.py:at most 20 bytes
--marks X,O,None lines8.c:in C, each of --marks must be one character
--marks X,O,300 lines8.c:in C, each of --marks must be one character
END
