#!/usr/bin/env bash
# What compare says, apart from its times.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

untimed() { sed -E 's/:[0-9]+\.[0-9]+/:T/g' out; }
engines='{"name":"regex","ns_per_board":T},{"name":"tuned","ns_per_board":T},{"name":"loop","ns_per_board":T},{"name":"bitmask","ns_per_board":T}'

exits 0 ttt compare --legal --format json
same "$(untimed)" '{"boards":5478,"disagreements":0,"engines":['"$engines"',{"name":"table","ns_per_board":T}]}'
exits 0 ttt compare --size 6x7 -k 4 --random 50 --format json
same "$(untimed)" '{"boards":50,"disagreements":0,"engines":['"$engines"']}'

exits 1 ttt-faulty compare
holds out '19,683 boards of 3x3 with k = 3: every filling.'
holds out 'The engines disagree on 1 of them, such as 111-220-000:'
holds out '  regex    X has won'
holds out '  loop     a draw'

printf '%s\n' RRR/YY./... RRR/.../... RRR/YY./..z >boards
exits 2 ttt compare --legal --marks R,Y,. boards
holds out '1 board of 3x3'
holds out 'All 5 engines agree.'
holds out '##########################'
holds err boards:3:11
same "$(awk 'length > 79' out)" ''

exits 0 ttt compare --format json /dev/null
same "$(cat out)" '{"boards":0,"disagreements":0,"engines":[]}'
