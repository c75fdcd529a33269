#!/usr/bin/env bash
# Output depends on neither the engine, nor JIT, nor the fast path for plain lines.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

ttt boards >plain
sed 's/$/ /' plain >padded # which the fast path leaves alone
sed 's/$/\r/' plain >crlf
for options in '--format code' '--format json' '' '--legal --first any --format code' --summary; do
    read -ra words <<<"$options"
    ttt check "${words[@]}" padded >wanted || same $? 1
    for engine in regex tuned loop bitmask table shift; do
        ttt check "${words[@]}" --engine "$engine" plain | cmp - wanted
    done
    ttt check "${words[@]}" <crlf | cmp - wanted
done
same "$(tail -n 1 wanted | xargs)" 'all 19,683 4,123 4,435 32 11,093'
same "$(ttt check plain | grep -c 'X has a line too')" 312

# Which shows only if the winner that is printed is the engine's.
WRONG_WINNER=1 ttt-wrong-engine check 111-220-000 | holds - 'O has won'
WRONG_WINNER=1 ttt-wrong-engine check --format json 111-220-000 | holds - '"result":2'

printf '%s\n' 001-013-210 001-012-210 >>plain
exits 2 ttt check --format code plain
holds err plain:19684:7:

if without-jit true; then
    for engine in regex tuned; do
        without-jit ttt check --engine "$engine" --summary crlf | cmp - wanted
    done
else
    echo 'This kernel cannot refuse JIT; library/failures covers the interpreter.'
fi
