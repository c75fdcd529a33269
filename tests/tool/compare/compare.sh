#!/usr/bin/env bash
# What compare says, apart from its times.
# shellcheck source=tests/tool/compare/support.sh
. "$(dirname "$0")/support.sh"

right='111|1...1...1|1....1....1|1..1..1'

exits 0 ttt compare --legal --costs --format json
same "$(json '[.rows, .columns, .k, .boards, .disagreements, .rivals, .calls]')" '[3,3,3,5478,0,[],batch]'
same "$(json '[.engines[].name], [.costs[].name]')" '[regex,tuned,loop,bitmask,table,shift] [flatten,call,jit,interpreter,compile]'
same "$(json '[.engines[] | .ns_per_board > 0 and .spread >= 0 and .setup_ns > 0] + [.costs[].ns_per_board > 0] | all')" true

# It says what was measured. The counts of legal boards are well known.
same "$(json '.verdicts, .seed')" '{x:626,o:316,draw:16,unfinished:4520} 1'
same "$(json .machine.pcre2)" "$(pcre2test -version | cut -d ' ' -f 3)"
same "$(json '.machine | (.processor | length > 2) and (.compiler | test("^(gcc|clang) [0-9]"))')" true
setting=$(jq -r '.machine | "\(.processor), \(.compiler), PCRE2 \(.pcre2)" + if .jit then "" else " without JIT" end' out)
exits 0 ttt compare --size 6x7 -k 4 --random 300 --seed 7 --format json
same "$(json '[.seed, .verdicts.x, .verdicts.o, .verdicts.draw, .verdicts.unfinished]')" "$(
    ttt boards --size 6x7 -k 4 --legal --random 300 --seed 7 | ttt check --size 6x7 -k 4 --format code |
        jq -cs '. as $all | [7] + ([1, 2, 0, -1] | map(. as $code | $all | map(select(. == $code)) | length))')"

exits 1 ttt-wrong-engine compare
holds out '19,683 boards of 3x3 with k = 3: every one, legal or not.'
holds out 'The engines disagree on 1 of them, such as 111-220-000:'
holds out '  regex    X has won'
holds out '  loop     a draw'

printf '%s\n' RRR/YY./... RRR/.../... RRR/YY./..z >boards
exits 2 ttt compare --legal --costs --marks R,Y,. --pattern "${right//1/R}" boards
holds out '1 board of 3x3'
holds out 'Verdicts: X wins 100%, O wins 0%, draws 0%, unfinished 0%.'
holds <(paste -sd ' ' out) "$setting, seed 1."
holds out 'All 6 engines agree.'
holds out 'agrees with the oracle on all 5,478 legal boards'
holds <(paste -sd ' ' out) 'Engines and rivals are called once a board'
holds out 'compiling on each call'
holds err boards:3:11
same "$(awk 'length > 79' <(sed 's/…/./' out))" ''

exits 0 ttt compare --format json /dev/null
same "$(json '[.boards, .engines]')" '[0,[]]'

# --engine chooses what is timed. Every engine is still checked.
exits 0 ttt compare --legal --engine shift --engine loop --engine shift --costs
same "$(sed -n '/^engine/,/^$/s/ .*//p' out | xargs)" 'engine loop shift'
holds <(paste -sd ' ' out) 'Speed is relative to loop.'
holds <(paste -sd ' ' out) 'The engines are given boards in batches.'
holds out 'the whole job, as regex does it'
exits 1 ttt-wrong-engine compare --legal --engine regex
holds out '  loop     a draw'
exits 0 ttt compare --sweep --random 20 --engine table --format json
same "$(json '[.engines[].name]')" '[table] [] [] [] [] [] []'

# Beside a rival the engines are called once a board. Without one, a batch has more.
show_batches() { SHOW_BATCHES=1 exits 1 ttt-wrong-engine compare --legal --engine shift "$@"; }
show_batches
holds err 'a batch'
show_batches --pattern "$right"
same "$(grep -c 'a batch' err)" 0

# Rivals: right ones, one that scribbles on its board, a slow one, and wrong ones.
example docs/compare.md c >mine.c
library mine.so <mine.c
sed 's/const int b/int b/; s/if (lines)/b[0][0] = 7; &/' mine.c | library scribbles.so
sed '1i#include <unistd.h>
s/if (lines)/usleep(20000); &/' mine.c | library slow.so
sed 's/b\[2\]\[0\])/0)/' mine.c | library wrong.so
exits 0 ttt compare --format json --with mine.so --with "$work/scribbles.so" \
    --pattern "/${right//1/2}/g" --pattern '.*([12])(\1|...\1...|....\1....|..\1..)\1'
same "$(json '[.rivals[] | [.wrong, .example, .checked]] | length, unique')" '4 [[0,null,19683]]'
same "$(json '[.rivals[:2][].name], .calls')" '[mine.so,scribbles.so] single'
exits 0 ttt-hurried compare --format json --with slow.so
same "$(json '.rivals[0] | [.wrong, .checked < 19683]')" '[0,true]'
same "$(json '.rivals[0].ns_per_board < 2e7')" true # the time that it sleeps is not counted
exits 1 ttt compare --legal --format json --with wrong.so --pattern '111|1...1...1|1....1....1'
same "$(json '[.rivals[] | [.wrong, .example]]')" '[[133,001-010-122],[133,001-010-122]]'

# One for any size, and one whose lines wrap.
sed s/EDGES/1/ check.c | library check.so
sed s/EDGES/0/ check.c | library '<wraps&>.so'
exits 1 ttt compare --size 40x40 -k 20 --random 5 --format json --with check.so --with '<wraps&>.so'
same "$(json '[.rivals[].wrong > 0]')" '[false,true]'

echo 'int nothing;' | library none.so
for refusal in 'neither --with none.so' 'cannot --with nowhere.so' 'alone --size 4x4 -k 4 --with mine.so' \
    'compile --pattern (' 'away --pattern (?:.?.?.?){12}[34]' 'sweep --sweep --size 4x4 -k 4' 'without --timeout 1' \
    'abacus --engine abacus' 'cannot --engine table --size 4x4 -k 4' 'before --name ann --with mine.so' \
    'before --with mine.so --name ann --name bob' 'called --with mine.so --with wrong.so --name mine.so'; do
    read -ra words <<<"$refusal"
    exits 2 ttt compare "${words[@]:1}"
    holds err "${words[0]}"
done

# Eight rivals are the limit, even beside the costs.
eight=(--with mine.so --with wrong.so --with check.so --with scribbles.so)
eight+=(--pattern "$right" --pattern "${right//1/2}" --pattern 111 --pattern "$right|1111")
exits 1 ttt compare --legal --costs --format json "${eight[@]}"
same "$(json '[.rivals[].wrong > 0], (.costs | length)')" '[false,true,false,false,false,false,true,false] 5'
exits 2 ttt compare "${eight[@]}" --pattern 222
holds err '9 rivals are past the limit of 8'

# Where the system itself refuses JIT, patterns are still checked and timed.
if without-jit true; then
    exits 1 without-jit ttt compare --legal --costs --pattern "$right" --pattern '111|1...1...1|1....1....1'
    holds out 'agrees with the oracle on all 5,478 legal boards'
    holds out 'is wrong on 133 of all 5,478 legal boards'
    holds out 'There is no JIT here'
fi

# A sweep takes each rival at the sizes that it is for.
exits 0 ttt compare --sweep --random 20 --format json --with mine.so --with check.so --pattern "$right"
same "$(json '[.columns, (.rivals | length)]')" '[3,3] [4,1] [7,1] [10,1] [15,1] [32,1] [64,1]'
same "$(json 'select(.rows == 4) | .sitting_out')" "[mine.so,$right]"
exits 1 ttt compare --sweep --random 20 --with wrong.so
same "$(awk '$1 == "wrong.so" && NF == 8 { $1 = $1; print }' out)" 'wrong.so wrong - - - - - -'
same "$(awk '$1 == "unfinished" { print NF }' out)" 8
holds out 'On 3x3 with k = 3:'
holds out 001-010-122

exits 0 ttt compare --sweep --random 20 --format json --with mine.so --name Ann --with check.so --pattern "$right" --name 'B b'
same "$(jq -c 'select(.rows < 5) | [.calls, .rivals[].name]' out | paste -s)" \
    '["single","Ann","check.so","B b"]'$'\t''["single","check.so"]'

# Charts are well-formed, and names in them stay text.
exits 1 ttt compare --format svg --costs --pattern $'(?<a>1)"\'&\e\xff'
texts
holds texts "(?<a>1)\"'&\\x1B\\xFF (wrong)"
holds texts "Where the regex's time goes"
holds texts 'no JIT, compiling on each call'
holds texts "$setting, seed 1"
holds texts 'X wins 21%, O wins 23%, draws <1%, unfinished 56%'
# The slowest bar spans the chart, however long compiling takes.
same "$(grep -c "<rect x=[^>]* width='430.0'" out)" 1
exits 1 ttt compare --sweep --random 20 --format svg --with '<wraps&>.so'
texts
holds texts '<wraps&>.so (wrong)'
holds texts 64x64
holds texts unfinished
holds texts "$setting, seed 1"
holds texts 'Engines and rivals are called once a board'
exits 0 ttt compare --legal --format svg --engine shift --with mine.so --name '<b>Ann & Bob'
texts
holds texts '<b>Ann & Bob'
same "$(grep -cE 'regex|loop|mine' texts) $(grep -c '<rect x=' out)" '0 2'
