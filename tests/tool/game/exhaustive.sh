#!/usr/bin/env bash
# An independent search reaches every board of --gravity: all of 3x4, and the whole sample of 6x7.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

search=(python3 "$root/tests/tool/game/gravity.py")
ttt boards --size 3x4 -k 3 --gravity --first any --format json | "${search[@]}" 3 4 3 12 >/dev/null

exits 0 ttt grade --size 6x7 -k 4 --gravity --run 'tee given | ttt check --format code --size 6x7 -k 4'
"${search[@]}" 6 7 4 1 <given >counts
read -r _ lines_alone draws <counts
same "$lines_alone" 69
[ "$draws" -ge 100 ] || fail "only $draws draws"
