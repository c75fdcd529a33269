#!/usr/bin/env bash
# Files as learners write them, run by their own interpreters and compiler.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

mkdir tmp
export TMPDIR=$work/tmp
unset PYTHONDONTWRITEBYTECODE
same "$(example README.md js)" "$(example docs/how-it-works.md js)"
example docs/how-it-works.md js >right.js
example docs/how-it-works.md python >right.py
example docs/compare.md c >right.c
right='111|1...1...1|1....1....1|1..1..1'

# wrong_on COUNT ARGUMENT...: each file is wrong on so many, and no board is missing.
wrong_on() {
    FORCE_COLOR=1 ttt grade --legal --format json "${@:2}" >out || true
    same "$(jq -c '[.wrong, .missing, .finding]' out | sort -u) ${*:2}" "[$1,0,null] ${*:2}"
}

# fails CAUSE ARGUMENT...: it answers for no board, and the next file is still graded.
fails() {
    exits 1 ttt grade --legal --format json "${@:2}" --run "ttt check --format code"
    same "$(jq -c '[.passed, .missing]' out | xargs) ${*:2}" "[false,5478] [true,0] ${*:2}"
    jq -r '.reasons[]' out | holds - "$1"
}

# learner FILE FIRST_LINE LAST_LINE: the right function, with a line at its start and one after it.
learner() {
    local language=${1##*.}
    sed "/isSolved(board) {\|^def is_solved\|^{/a\\$2" "right.${language/[mc]js/js}" >"$1"
    echo "$3" >>"$1"
}

# Prints, prompts, timers and a main of the learner's own do no harm.
learner prints.js 'console.log(board); count = 1;' 'require("fs").writeSync(1, "ready\n"); setInterval(() => {}, 99);'
learner main.cjs '' 'if (require.main === module) process.exit(3);'
learner prints.py '    print(board)' 'import os; os.system("echo ready")'
learner main.py '' 'if __name__ == "__main__": input()'
{ echo '#include <stdio.h>' && sed 's/int full = 1;/& puts("debug");/; s/^int is_solved/static &/' right.c; } >prints.c
echo 'int main(void) { return getchar(); }' >>prints.c
wrong_on 0 right.{js,py,c} prints.{js,py,c} main.{cjs,py}

# An exception is one wrong answer, and so is a string that spells the right number.
learner throws.js 'if (board.flat().join("") == "000000000") throw Error("two\\nlines");' ''
learner string.js 'if (board.flat().join("") == "000000000") return "-1";' ''
learner raises.py '    1 / sum(map(sum, board))' ''
learner string.py '    if not any(map(any, board)): return "-1"' ''
wrong_on 1 throws.js string.js raises.py string.py
holds out 'but throws Error on line 2: two lines'
holds out 'but raises ZeroDivisionError on line 4: division by zero'

# Modules, and imports of files beside them. Nothing is written there.
mkdir folder
learner folder/default.js '' 'export default isSolved;'
learner folder/bare.mjs '' 'console.log(await 1);'
learner folder/awaits.js '' 'console.log(await 1);'
echo 'export const one = 1;' >folder/other.mjs
cp right.js folder/other.cjs && echo 'module.exports = isSolved;' >>folder/other.cjs
{ echo 'import { one } from "./other.mjs";' && cat right.js; } >folder/imports.js
echo 'exports.is_solved = require("./other.cjs");' >folder/requires.js
sed 's/^function isSolved/module.exports = function/' right.js >folder/nameless.js
{ sed s/isSolved/judge/ right.js && echo 'export { judge as isSolved };'; } >folder/renamed.js
learner folder/returns.js '' 'module.exports = { judge: isSolved, isSolved(b) { return this.judge(b); } }; return;'
cp right.py folder/sibling.py
echo 'from sibling import is_solved as isSolved' >folder/imports.py
cp right.c folder/sibling.h
printf '#define is_solved isSolved\n#include "sibling.h"\n' >folder/includes.c
echo precious >folder/requires.js.copy.cjs
before=$(ls -AR folder)
wrong_on 0 folder/{default.js,bare.mjs,awaits.js,imports.js,requires.js,nameless.js,renamed.js,returns.js,imports.py,includes.c}
same "$(ls -AR folder) $(ls -A tmp)" "$before "

fails SyntaxError --function class right.js
fails 'no function called other' --function other folder/nameless.js

# A file loads as `import` or `require` would load it, and is not the main program.
learner pickles.py '    pickle.loads(pickle.dumps(Cell()))' 'import pickle, sys, typing
class Cell:
    next: "Cell"
assert sys.modules[__name__].Cell is typing.get_type_hints(Cell)["next"] and __file__.endswith(".py")'
for name in __main__ os my.pickles; do cp pickles.py "folder/$name.py"; done
learner parent.js '' 'if (!module.parent || require.main.filename === __filename) process.exit(3);
if (require(__filename) !== exports || module.id !== __filename) process.exit(4); import("node:fs");'
learner argv.mjs '' 'import { realpathSync } from "node:fs";
if (import.meta.main || import.meta.url.endsWith(realpathSync(process.argv[1]))) process.exit(3);'
wrong_on 0 pickles.py folder/{__main__,os,my.pickles}.py parent.js argv.mjs

# One function may have both of the usual names. Of two functions, neither is chosen.
learner alias.py '' 'isSolved = is_solved'
learner alias.js '' 'exports.is_solved = isSolved;'
wrong_on 0 alias.{py,js}
learner two.py '' 'def isSolved(board): return 0'
learner two.js '' 'const is_solved = () => 0;'
for file in two.{py,js}; do
    fails 'both is_solved and isSolved' "$file"
    holds out --function
done
wrong_on 0 --function is_solved two.py

# Nor does an adapter import a learner's file from the folder that ttt is run in.
echo 'raise SystemExit' >json.py
wrong_on 0 right.py
rm json.py

# A name is only a name.
for name in "it's \$(touch mine) #1 %41" '-o' '@ann' $'two\nlines'; do
    for language in js py c; do cp "right.$language" "./$name.$language"; done
    cp folder/default.js "./$name.mjs"
    wrong_on 0 -- "$name".{js,py,c,mjs}
done
[ ! -e mine ] || fail 'a shell read a name'

# What passed as a pasted line, and is wrong when it is run.
{ echo "const win = /$right/g;" && sed "s#/$right/#win#" right.js; } >reused.js
sed 's/test(flat)/test(board)/' right.js >array.js
exits 1 ttt grade --legal --format json reused.js array.js
same "$(jq '.wrong > 0' out | xargs)" 'true true'
holds out 'depends on earlier boards'
sed 's/111|/(?>111)|/' right.js >atomic.js
fails 'Invalid regular expression' atomic.js

# The reasons say why a file does not load.
for language in js py c; do sed -E 's/is_?[sS]olved/solved/' "right.$language" >"misnamed.$language"; done
fails 'no function called isSolved' misnamed.js
fails 'no function called is_solved' misnamed.py
holds out --function
wrong_on 0 --function solved misnamed.{js,py,c}
while read -r file text; do
    printf '%b\n' "${text% => *}" >"$file"
    fails "${text#* => }" "$file"
done <<'END'
unclosed.py def is_solved(board: => SyntaxError
unclosed.mjs export function isSolved(board) { => Unexpected end of input
unclosed.js function isSolved(board) {\n  return (;\n} => SyntaxError on line 2
cut.js function isSolved() {} if (true) => Unexpected end of input
prompts.py name = input() => EOFError on line 1: EOF when reading a line. Put tests and prompts under
quits.py import os; os._exit(3) => status 3
aborts.py import os; print("so far"); os.abort() => of output is: so far
quits.js process.exit(0) => exits before its function can be called
END
echo 'while True: pass' >spins.py
exits 1 ttt grade --timeout 1 spins.py
holds out 'had not loaded after 1 s'

# What this machine lacks is not the learner's mistake. Nor is a name that is no file a pattern.
mkdir empty folder.py
for file in right.{js,py,c}; do
    PATH=$work/empty exits 2 "$(command -v ttt)" grade --format json "$file" "$right"
    same "$(jq -c '[.passed, (.error // "" | test("on this machine"))]' out | xargs)" '[false,true] [true,false]'
done
for name in nowhere.py 1.1.c 111.txt folder.py; do
    exits 2 ttt grade "$name"
    holds err "cannot read '$name'"
done

# A function may take a string, and return strings.
cat >text.py <<'END'
import re
def is_solved(s):
    assert len(s) == 11 and s[3] == "\n"
    won = [p for p in "OX" if re.search("111|1...1...1|1....1....1|1..1..1".replace("1", p), s, re.S)]
    return won[0] if won else None if " " in s else "Tie"
END
wrong_on 0 --separator '\n' --marks 'X,O, ' --codes X,O,Tie,None text.py
wrong_on 0 --separator '\n' --marks 'X,O, ' --codes "'X','O','Tie',None" text.py
sed -i 's/else None/else "None"/' text.py
wrong_on 4520 --separator '\n' --marks 'X,O, ' --codes X,O,Tie,None text.py

# Other sizes, in both of C's forms.
cat >flat.c <<'END'
int check(const int *cells, int rows, int columns, int k)
{
    static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int full = 1;
    for (int i = 0; i < rows * columns * 4; i++) {
        int r = i / 4 / columns, c = i / 4 % columns, run = 0;
        for (; r < rows && c >= 0 && c < columns && cells[r * columns + c] == cells[i / 4]; run++)
            r += ways[i % 4][0], c += ways[i % 4][1];
        if (cells[i / 4] && run >= k)
            return cells[i / 4];
        full = full && cells[i / 4];
    }
    return full ? 0 : -1;
}
END
{ sed 's/check/judge/' flat.c && echo 'int is_solved(int b[6][7]) { return judge(*b, 6, 7, 4); }'; } >nested.c
wrong_on 0 flat.c
wrong_on 0 --size 6x7 -k 4 --gravity flat.c nested.c

# A class: patterns and programs together, and a report for each.
mkdir -p class/{ann,bo,cy} class_ann
cp right.py class/ann/main.py
cp string.py class/bo/main.py
cp raises.py class_ann/main.py
printf '\xef\xbb\xbf/%s/g;\r\n\r\n' "$right" >class/cy/main.txt
printf '111\n222\n' >class/cy/two.txt
files=(class/*/main.* class_ann/main.py '111|222' class/cy/two.txt)
exits 2 ttt grade --legal -o feedback "${files[@]}"
same "$(grep -oE '  (passed|failed|not graded)' out | xargs)" 'passed failed passed failed failed not graded'
same "$(head -qn 1 feedback/* | sort)" "$(printf '%s\n' "${files[@]}" | sort)"
holds feedback/class_ann_main.py.txt 'right on every one'
holds feedback/class_ann_main.py-2.txt ZeroDivisionError
holds feedback/class_cy_two.txt.txt 'several lines'
exits 2 ttt grade --legal -o feedback --format json "${files[@]}"
same "$(jq -r .name out) $(find feedback -type f | wc -l)" "$(printf '%s\n' "${files[@]}") 6"

# On a terminal there is progress, and colour, which the reports do not get.
learner slow.py '' 'import time; time.sleep(0.8)'
exits 1 env TERM=xterm NO_COLOR= script -qec 'ttt grade --legal -o seen string.py slow.py' /dev/null </dev/null
holds out '2 of 2: '
holds seen/string.py.txt 'is wrong on'
same "$(grep -c $'\e' seen/string.py.txt seen/slow.py.txt | xargs)" 'seen/string.py.txt:0 seen/slow.py.txt:0'
