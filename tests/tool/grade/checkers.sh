#!/usr/bin/env bash
# grade --run and --answers, with checkers that misbehave.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

cp "$root/tests/tool/grade/misbehaving.py" .
{ example docs/compare.md c && cat <<'END'; } | cc -x c - -o right
#include <stdio.h>
int main(void)
{
    for (int b[3][3], n = 0; scanf("%*[^0-9]%d", &b[n / 3][n % 3]) == 1; n = (n + 1) % 9) {
        if (n == 8)
            printf("%d\n", is_solved(b)), fflush(stdout);
    }
}
END
exits 0 ttt grade --legal --run 'tee given | ./right'
holds out 'The checker is right on every one.'
ttt boards --legal --format json | cmp - given

# marked STATUS COMMAND '[WRONG,MISSING]' WORDS: alone, and then before a checker that is right.
marked() {
    exits "$1" ttt grade --legal --timeout 2 --run "$2"
    holds out "$4"
    [ "$1" = 0 ] || same "$(grep -c 'is right' out)" 0
    mv out report
    exits "$1" ttt grade --legal --timeout 2 --format json --run "$2" --run ./right
    same "$(jq -c '[.wrong, .missing]' out | xargs)" "$3 [0,0]"
    same "$(jq .passed out | xargs)" "$([ "$1" = 0 ] && echo true || echo false) true"
}

nap=9$$
marked 1 'python3 misbehaving.py crash' '[0,5473]' 'It exited with status 1.'
holds report '| IndexError: board five \x1B[2J'
holds report "The first board with no answer is $(ttt boards --legal | sed -n 6p)"
same "$(tail -n 1 report)" "echo '$(ttt boards --legal --format json | sed -n 6p)' | python3 misbehaving.py crash"
same "$(grep -c buffered report)" 0
marked 1 'python3 misbehaving.py stops' '[0,5473]' 'exited before it had answered'
aside marked 1 'python3 misbehaving.py hangs' '[0,5473]' 'no answer for 2 s'
aside marked 1 'python3 misbehaving.py endless-errors' '[0,5473]' 'no answer for 2 s'
marked 1 'python3 misbehaving.py endless-line' '[0,5473]' 'a line of over 4096 bytes'
marked 1 'python3 misbehaving.py floods' '[0,5478]' 'more answers than there are boards'
aside marked 1 'python3 misbehaving.py lingers' '[0,0]' 'had not exited'
marked 1 'python3 misbehaving.py fails' '[0,0]' 'status 1'
marked 0 'python3 misbehaving.py reads-all' '[0,0]' 'is right'
marked 0 "python3 misbehaving.py child $nap" '[0,0]' 'is right'
marked 0 "python3 misbehaving.py daemon $nap" '[0,0]' 'is right'
marked 1 "node -e 'console.log(-1); throw Error(\"oops\")'" '[0,5477]' 'status 1'
marked 1 "./right | sed '7s/.*/undefined/'" '[1,0]' "says 'undefined'"
aside marked 1 'yes "" | head -n 5478; while echo; do sleep 0.1; done' '[5478,0]' 'no code'
marked 1 no-such-program '[0,5478]' 'not found'
echo 'int main(void) { __builtin_trap(); }' | cc -x c - -o crash
marked 1 'exec ./crash' '[0,5478]' 'killed by signal'
marked 1 './crash; exit' '[0,5478]' "signal $(sh -c './crash; echo $(($? - 128))' 2>/dev/null) ("
same "$(grep -c buffered report)" 0
marked 1 'kill 0' '[0,5478]' 'killed by signal'
marked 0 "./right | sed 's/\$/.0\\r/' | head -c -1" '[0,0]' 'is right'

# A flood of text that is no answer does not hold the timeout off.
for flood in 'yes >&2' 'yes ""'; do
    exits 1 ttt grade --legal --timeout 0.1 --run "$flood"
    holds out 'and was stopped'
done

# A crash loses the answers in a buffer, so the first board with no answer is not the one to blame.
cc -x c - -o buffered <<'END'
#include <stdio.h>
int main(void)
{
    char line[99];
    for (int i = 0; fgets(line, sizeof line, stdin); i++)
        i < 3 ? puts("-1") : (__builtin_trap(), 0);
}
END
marked 1 ./buffered '[0,5478]' 'buffered'

# Stray lines, even from a checker that stops before it has printed too many.
marked 1 'echo hello; ./right' '[0,5478]' "the line 'hello'"
same "$(jq .example out | xargs) $(grep -c 'wrong' report)" 'null null 0'
marked 1 "./right | sed 's/^/debug\n/' | head -n 3000" '[0,5478]' "the line 'debug'"
same "$(sh -c "$(tail -n 1 report)" | xargs)" 'debug -1'
marked 1 "./right | sed '100i debug' | head -n 3000" '[0,5478]' "the line 'debug'"
marked 1 'echo hello; ./right | head -n 5477' '[0,5478]' "the line 'hello'"

# A line too many and a line too few, which leave the count right.
for command in 'echo hello; ./right | head -n -1' "./right | sed '100i hello' | head -n 5478" \
    './right | tail -n +2; echo hello'; do
    marked 1 "$command" '[0,5478]' "the line 'hello'"
    same "$(jq -c .causes out | xargs)" '[] []'
done
marked 1 './right | grep -vx 0' '[0,5478]' 'cannot be matched to boards'

# An example that is right when it is tried alone.
cat >reuses.js <<'END'
const x = /111|1...1...1|1....1....1|1..1..1/g, o = /222|2...2...2|2....2....2|2..2..2/g;
for (const line of require("node:fs").readFileSync(0, "utf8").trim().split("\n")) {
  const flat = JSON.parse(line).map((row) => row.join("")).join("-");
  console.log(String(o.test(flat) ? 2 : x.test(flat) ? 1 : flat.includes("0") ? -1 : 0));
}
END
exits 1 ttt grade --format json --run 'node reuses.js' --run 'sed s/.*/-1/'
same "$(jq 'any(.reasons[]; test("depends on earlier boards"))' out | xargs)" 'true false'

# Nothing outlives ttt, however it ends.
killers=()
for signal in INT KILL; do
    timeout -s $signal 1 ttt grade --run "sleep $nap & sleep $nap" &
    killers+=($!)
done
ttt grade --run "touch started; sleep $nap" &
until [ -e started ]; do sleep 0.1; done
kill -TERM "$(pgrep -P $!)" $!
wait "${killers[@]}" || true
for _ in $(seq 50); do
    pgrep -f "^sleep $nap" >left || break
    sleep 0.1
done
same "$(cat left)" ''

# Other codes, and other sizes.
exits 0 ttt grade --codes X,O,Tie,None --run "./right | sed 's/-1/None/; s/1/X/; s/2/O/; s/0/Tie/'"
exits 0 ttt grade --codes True,True,False,False --run "./right | sed 's/^[12]/True/; s/^[-0].*/False/'"
exits 1 ttt grade --codes True,True,False,False --run "sed 's/.*/False/'"
holds out "it says 'False', but the answer is 'True'"
for size in '6x7 -k 4' '64x64 -k 5'; do
    read -ra words <<<"$size"
    exits 0 ttt grade --size "${words[@]}" --run "ttt check --format code --engine shift --size $size"
    holds out 'a sample of'
done
exits 1 ttt grade --size 6x7 -k 4 --legal --run 'ttt check --format code --size 6x7 -k 5'
holds out 'a disc that floats'

# Files of answers: all are graded, and none is right unless it is whole.
ttt boards --legal | ttt check --format code | paste <(ttt boards --legal) - >whole
head -n 5 whole >five
sed '9s/-1$/1/' whole >wrong
exits 0 ttt grade --legal --answers five
same "$(head -n 1 out)" '5,473 of the 5,478 legal boards are untested: the file leaves them out.'
exits 1 ttt grade --legal --answers wrong --answers five --run ./right --answers whole --format json
same "$(jq -r '[.name, .boards, .wrong, .missing] | @tsv' out | xargs)" 'wrong 5478 1 0 five 5 0 5473 ./right 5478 0 0 whole 5478 0 0'
exits 2 ttt grade --answers nowhere --answers whole
holds out 'has no board with an answer'
same "$(grep ^whole out | xargs)" 'whole 5,478 0 14,205 incomplete'

# Codes with spaces, after a string and after an array.
ttt check --format code <(ttt boards --legal) | sed 's/^-1/In progress/; s/^1/X wins/; s/^2/Player 2/; s/^0/undefined/' >words
for format in text json; do
    ttt boards --legal --format $format | paste -d ' ' - words >answers
    exits 0 ttt grade --legal --codes 'X wins,Player 2,undefined,In progress' --answers answers
    holds out 'right on every one'
    exits 1 ttt grade --legal --codes 'X wins,Player 2,A draw,In progress' --answers answers --format json
    same "$(jq -c '[.wrong, .missing]' out)" '[16,0]'
done

# Which field is the answer. Each line has the exit status, the count of wrong answers, and the file.
array='[[1,2,1],[1,2,2],[2,1,1]]'
while read -r status wrong text; do
    text=${text//ARRAY/$array}
    printf '%b\n' "${text//DRAW/121-122-211}" >answers
    exits "$status" ttt grade --format json --answers answers
    same "$(jq .wrong out) $text" "$wrong $text"
done <<'END'
0 0 board,expected,answer\nDRAW,7,0
1 1 board,expected,answer\nDRAW,0,
1 1 board,Answer,expected\nDRAW,1,0
1 1 answer;board;expected\n;DRAW;0
1 1 board\tanswer\texpected\nARRAY\t1\t0
0 0 | board | answer | note |\n|---|---|---|\n| DRAW | 0 | fine |
0 0 a,b,c,d,e,f,g,h,i,answer,note\nx,o,x,x,o,o,o,x,x,0,fine
0 0 board,answer\nARRAY,0
2 0 board,expected,answer\nDRAW,0
2 0 board,answer,expected\nARRAY,,0
2 0 board,expected,answer\nDRAW;0
2 0 board,answer,answer\nDRAW,1,0
1 1 board|expected|answer\nDRAW|0|
2 0 board,expected,got\nDRAW,0,
2 0 DRAW,1,0
2 0 DRAW Error at 0
2 0 ARRAY 0 errors
2 0 0,DRAW
1 1 DRAW "Error at 0"
1 1 DRAW,Error at 0
0 0 7,DRAW,0
0 0 ARRAY => 0 # a draw
0 0 [[ARRAY, 0]]
END

gather
