#!/usr/bin/env bash
# The manual's adapters, with functions as learners write them.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

example docs/teaching.md js >adapter.mjs
example docs/teaching.md python >adapter.py
example docs/teaching.md c >adapter.c
same "$(example README.md js)" "$(example docs/how-it-works.md js)"
example docs/how-it-works.md js >right.js
example docs/how-it-works.md python >right.py
example docs/compare.md c >right.c

# wrong_on COUNT COMMAND: and no board is missing.
wrong_on() {
    FORCE_COLOR=1 ttt grade --legal --format json --run "$2" >out || true
    same "$(jq -c '[.wrong, .missing, .finding]' out) $2" "[$1,0,null] $2"
}

# learner FILE FIRST_LINE LAST_LINE: the right function, with a line at its start and one after it.
learner() {
    sed "/isSolved(board) {\|^def is_solved/a\\$2" "right.${1##*.}" >"$1"
    echo "$3" >>"$1"
}

wrong_on 0 'node adapter.mjs right.js'
learner prints.js 'console.log(board); count = 1;' 'console.log("ready"); module.exports = { isSolved };'
wrong_on 0 'node adapter.mjs prints.js'
learner throws.js 'if (board.flat().join("") == "000000000") throw Error("two\\nlines");' ''
wrong_on 1 'node adapter.mjs throws.js'
learner string.js 'if (board.flat().join("") == "000000000") return "-1";' ''
wrong_on 1 'node adapter.mjs string.js'
echo '{"type": "module"}' >package.json
learner module.js '' 'export default isSolved;'
wrong_on 0 'node adapter.mjs module.js'
mkdir folder
echo 'export const one = 1;' >folder/other.mjs
{ echo 'import { one } from "./other.mjs";' && cat right.js; } >folder/imports.js
wrong_on 0 'node adapter.mjs folder/imports.js'
sed 's/^function isSolved/exports.isSolved = function/' right.js >exports.js
wrong_on 0 'node adapter.mjs exports.js'
same "$(find . -name '*.copy.*')" ''

# The reasons say why a file does not load.
sed s/isSolved/solved/ right.js >misnamed.js
echo 'def is_solved(board:' >unclosed.py
exits 1 ttt grade --format json --run 'node adapter.mjs misnamed.js' --run 'python3 adapter.py unclosed.py'
jq -r '.reasons[]' out >reasons
holds reasons 'no function called isSolved'
holds reasons SyntaxError

touch folder/sibling.py
{ echo 'import sibling' && cat right.py; } >folder/imports.py
wrong_on 0 'python3 adapter.py folder/imports.py'
wrong_on 0 'python3 adapter.py right.py'
learner prints.py '    print(board)' 'print("ready")'
wrong_on 0 'python3 adapter.py prints.py'
learner raises.py '    1 / sum(map(sum, board))' 'if __name__ == "__main__": input()'
wrong_on 1 'python3 adapter.py raises.py'
holds out ZeroDivisionError
learner string.py '    if not any(map(any, board)): return "-1"' ''
wrong_on 1 'python3 adapter.py string.py'

{ echo '#include <stdio.h>' && sed 's/int full = 1;/& puts("debug");/' right.c && echo 'int main(void) { return 1; }'; } >prints.c
cc -Dmain=own_main prints.c adapter.c -o prints
wrong_on 0 ./prints
