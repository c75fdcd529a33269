#!/usr/bin/env bash
# Several patterns or checkers in one run.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

right='111|1...1...1|1....1....1|1..1..1'
checker='ttt check --format code'
touch ann1.rb

# Each pattern gets a line, whatever becomes of the others.
patterns=("$right" '(111' 111 '(?:.?.?.?){12}[34]' ann1.rb - $'"\ec1' "/$right/y")
exits 2 ttt grade --format json "${patterns[@]}"
same "$(jq -r .name out)" "$(printf '%s\n' "${patterns[@]}")"
same "$(jq -c '[.passed, .wrong, (.reasons | length > 0)]' out | xargs)" \
    '[true,0,false] [false,null,true] [false,2328,true] [false,null,true] [false,null,true] [false,null,true] [false,4435,true] [false,2482,true]'
same "$(jq -r 'select(.reasons[0] // "" | test("--run")) | .name' out | xargs)" 'ann1.rb -'
exits 2 ttt grade "${patterns[@]}"
same "$(grep -cE '  (passed|failed on .*|not graded)$' out) $(grep -c $'\e' out)" '8 0'
exits 1 ttt grade "$right" 111
exits 0 ttt grade "$right" "/$right/"

# The name of anything that exists is never a pattern, however like one it looks.
touch 111 XXX
mkdir 1-1 class
touch ann.cpp Bo.java
while read -r name advice; do
    exits 2 ttt grade "$name"
    same "$(cat out) $(grep -oE -e '--run|files inside|\(\?:.*\)' err | xargs)" " $advice"
done <<'END'
111 --run (?:111)
XXX --run (?:XXX)
1-1 files inside (?:1-1)
ann.cpp --run
Bo.java --run
class/ files inside
. files inside
END
exits 1 ttt grade '(?:111)'
holds out 'It is wrong on 2,328'
rm -r 111 XXX 1-1

# What cannot be graded gets the same line alone as it does among others.
for lone in '(111' '(?:.?.?.?){12}[34]' ann1.rb; do
    exits 2 ttt grade --format json "$lone"
    same "$(jq -c '[.passed, has("error")]' out)" '[false,true]'
    holds err 'ttt: '
    same "$(cat out)" "$(ttt grade --format json "$lone" 111 2>/dev/null | head -n 1)"
done
exits 2 ttt grade --format json --answers /dev/null
same "$(jq -c '[.name, .boards, .passed]' out)" '["/dev/null",0,false]'

# Each reason stands, word for word, in the report.
reasons_are_in_report() {
    ttt grade "$@" | tr -s ' \n' ' ' >report || true
    ttt grade --format json "$@" | jq -r '.reasons[]' >reasons || true
    [ "$(wc -l <reasons)" -ge 3 ] || fail "too few reasons for $*"
    while read -r reason; do holds report "$reason"; done <reasons
}
reasons_are_in_report '111|1...1...1|1....1...1'
reasons_are_in_report --run "$checker | sed s/^0/2/ | head -n 15000; exit 3"
reasons_are_in_report --run "echo 'a \"quote\"'; $checker"
echo '111-220-000 undefined' >answers
reasons_are_in_report --answers answers

exits 1 ttt grade --run 'exit 3' --run "$checker"
same "$(grep '^exit 3' out | xargs)" 'exit 3 19,683 - 19,683 failed'
same "$(tail -n 1 out)" 'A board is missing if it got no answer.'
exits 0 ttt grade --run "$checker" "$right"
same "$(grep -c 'is missing' out)" 0

# One --codes is for all. Repeated, each is for those that follow it.
letters="$checker | tr 12 XO | sed s/-X/none/"
exits 0 ttt grade --run "$letters" --codes X,O,0,none --run "$letters"
exits 0 ttt grade --run "$checker" --codes X,O,0,none --run "$letters" --codes 1,2,0,-1 --run "$checker"
exits 0 ttt grade --run "$letters" --run "$letters" --codes X,O,0,none
exits 1 ttt grade --format json --run "$letters" --codes X,O,0,none --run "$letters" --run "$letters" \
    --codes 1,2,0,-1 --run "$letters"
same "$(jq .passed out | xargs)" 'false true true false'
for flags in '--run A --codes 1,2,0,-1 --run B --codes 1,2,0,-1' '--run A --codes X,O,0,none --run B --codes 1,2,0,-1' \
    '--codes X,O,0,none --codes 1,2,0,-1 --run A'; do
    read -ra words <<<"$flags"
    exits 2 ttt grade "${words[@]}"
    holds err 'no checker after it'
    same "$(cat out)" ''
done

# Once the output is closed, no more checkers are run.
{ exits 2 sh -c 'exec "$@" >&3' - ttt grade --format json --run "until [ -e closed ]; do sleep 0.1; done" --run 'touch ran'; } 3>&1 |
    { exec <&- && touch closed; }
[ ! -e ran ] || fail 'the second checker was run'
