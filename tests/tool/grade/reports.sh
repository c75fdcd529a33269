#!/usr/bin/env bash
# What a learner is handed, and the gradebook.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

example docs/how-it-works.md js >right.js
example docs/how-it-works.md python >right.py
example docs/compare.md c >right.c

# Each cause shows a call. Pasted after the learner's code, it gives what the report says.
sed -E 's/\|(.)\.\.\1\.\.\1//; s/: 0/: -1/' right.js >two.js
cat >two.py <<'END'
def is_solved(b):
    for line in [b[0:3], b[3:6], b[6:], b[0::3], b[1::3], b[2::3], b[0::4]]:
        if len(set(line)) == 1:
            return line[0]
END
sed 's/ | (b\[0\]\[2\].*/;/; s/? 0 : -1/? -1 : -1/' right.c >two.c
paste_js() { { cat two.js && echo "console.log($1)"; } | node; }
paste_py() { { cat two.py && echo "print($1)"; } | python3; }
paste_c() { { cat two.c && echo "int main(void) { __builtin_printf(\"%d\", $1); }"; } | cc -xc - -o pasted && ./pasted; }
calls_fail() {
    exits 1 ttt grade --legal "${@:2}" "two.$1"
    same "$(grep -c ', and should return' out) $(grep -c 'ttt explain' out)" '2 0'
    while read -r call _ given _ _ _ right; do
        same "$("paste_$1" "$call")," "$given"
        [ "${given%,}" != "${right%.}" ] || fail "$call is right"
    done < <(grep ', and should return' out)
}
calls_fail js
holds out 'isSolved([[0,0,1],[0,1,0],[1,2,2]]) returns -1, and should return 1.'
calls_fail c
calls_fail py --form flat --marks X,O,None --codes X,O,None,None
holds out 'is_solved([None,None,None,None,"O","O","X","X","X"]) returns None, and should return "X".'
exits 1 ttt grade --legal --format json two.js
same "$(jq -r '.causes[].example' out | xargs)" '001-010-122 112-211-122'

# What happened, in plain words.
long=$(repeat 'and so on, ' 30)
while IFS='|' read -r file code cause call; do
    printf '%b\n' "${code/LONG/$long}" >"$file"
    exits 1 ttt grade --legal --format json "$file"
    same "$(jq -r '[.causes[].text] | join(" + ")' out)" "$cause"
    jq -r '.reasons[]' out >reasons
    holds reasons "${call/LONG/$long}"
    same "$(grep -c chance reasons)" 0
done <<'END'
name.py|def is_solved(b):\n  return x|It raises NameError on line 2|should return -1, but raises NameError on line 2: name 'x' is not defined
long.js|function isSolved(b) {\n  throw RangeError("LONG!"); }|It throws RangeError on line 2|RangeError on line 2: LONG!
two.py|def is_solved(b):\n  if b[0][0]: return b[9]\n  print(0)|It raises IndexError on line 2 + It returns nothing|returns None, and should return -1.
none.js|function isSolved(b) {}|It returns nothing|returns undefined, and should return -1.
text.js|const isSolved = () => "-1";|It returns a string in place of a number|returns "-1", and should return -1.
async.js|async function isSolved(b) { return b.x.y; }|It returns a promise|but returns a promise
async.py|async def is_solved(b): return -1|It returns a coroutine|but returns a coroutine
object.py|def is_solved(b): return map(sum, b)|It returns something that is none of the expected answers|returns <map object
END

# Advice about flags is for the teacher.
echo 'def judge(b): pass' >unnamed.py
echo 'def is_solved(b): return "none"' >words.py
sed '/const flat/a if (/111/.test(flat) && /222/.test(flat)) return 0;' right.js >both.js
echo 'int is_solved(int **b) { return 0; }' >form.c
echo 'XXX|X...X...X|X....X....X|X..X..X' >letters.txt
touch other.cpp
work_with_advice=(unnamed.py words.py both.js form.c letters.txt other.cpp)
exits 2 ttt grade --format json -o handed "${work_with_advice[@]}"
same "$(jq 'any(.reasons[]; test(" --[a-z]"))' out | uniq)" true
same "$(find handed -type f | wc -l) $(cat handed/* | grep -v '^ttt explain' | grep -c -e ' --[a-z]')" '6 0'
holds handed/letters.txt.txt 'another spelling'

# The gradebook, as a CSV reader sees it.
echo 'def is_solved(b): return (' >broken.py
names=('=1+1.py' '+1.py' '-1.py' '@a.py' ' =1.py' 'a;=1.py' 'a,"b".py' $'\t=1\n.py')
for name in "${names[@]}"; do cp right.py "./$name"; done
exits 2 ttt grade --legal --format csv -o both -- two.js broken.py 111 nowhere.py "${names[@]}"
same "$(find both -type f | wc -l)" 12
python3 - <<'END'
import csv
rows = list(csv.reader(open("out", newline="")))
assert rows[0] == "name passed boards right wrong missing reason".split()
assert [row[:6] for row in rows[1:6]] == [
    ["two.js", "false", "5478", "5329", "149", "0"],
    ["broken.py", "false", "5478", "0", "0", "5478"],
    ["111", "false", "5478", "5086", "392", "0"],
    ["nowhere.py", "false", "", "", "", ""],
    ["'=1+1.py", "true", "5478", "5478", "0", "0"],
], rows
assert "anti-diagonal" in rows[1][6] and "SyntaxError" in rows[2][6] and rows[5][6] == ""
assert [row[0] for row in rows[6:]] == ["'+1.py", "'-1.py", "'@a.py", " '=1.py", "a;'=1.py", 'a,"b".py', r"\t=1\n.py"]
END

echo '000-000-000 -1' >one-answer
ttt grade --legal --format csv --answers one-answer | holds - ',false,5478,1,0,5477,'

# A report replaces only an earlier report on the same work.
cp right.py 'a b.py'
cp words.py a_b.py
mkdir kept
printf 'right.py\n\nWell done.\n' >kept/right.py.txt
ln -s ../right.js kept/right.js.txt
exits 1 ttt grade --legal -o kept 'a b.py' a_b.py right.py right.js
cp right.py a_b.py
exits 0 ttt grade --legal -o kept ./a_b.py
same "$(head -qn 1 kept/{a_b.py,a_b.py-2,right.py-2,right.js-2}.txt | paste -sd ,)" 'a b.py,./a_b.py,right.py,right.js'
same "$(tail -n 1 kept/right.py.txt) $(find kept -type f | wc -l)" 'Well done. 5'
holds kept/a_b.py-2.txt 'right on every one'

# Not one on a file of the same name in another folder, nor one that the teacher has added to.
mkdir ann bo
cp words.py ann/s.py
cp right.py bo/s.py
for learner in ann bo ann; do (cd $learner && ttt grade --legal -o ../each s.py >/dev/null) || true; done
same "$(grep -l 'right on every' each/* && echo each/*)" "each/s.py-2.txt
each/s.py-2.txt each/s.py.txt"
sed -i '1a See me.' each/s.py.txt
(cd ann && exits 1 ttt grade --legal -o ../each s.py)
holds each/s.py.txt 'See me.'
holds each/s.py-3.txt 'wrong on'

# One that cannot be written is trouble, and leaves the earlier one whole.
before=$(cat kept/* && ls -A kept)
(ulimit -f 0 && ttt grade -o kept 'a b.py' 2>&1) | holds - 'cannot write kept/a_b.py.txt'
same "$(cat kept/* && ls -A kept)" "$before"
exits 2 ttt grade -o right.py right.py
holds err 'Not a directory'
