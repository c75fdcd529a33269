#!/usr/bin/env bash
# `./dev bench FILE.c` with the manual's function, a wrong one, and none.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

example docs/performance.md c >right.c
exits 0 "$root/dev" bench right.c
holds out 'is_solved agrees with the oracle on all 19,683 boards'
holds out yours

{ echo '#include <ttt/ttt.h>' && sed 's/is_solved(const /ttt_is_solved(/; s/b\[2\]\[0\])/0)/' right.c; } >wrong.c
exits 1 "$root/dev" bench wrong.c
holds out 'misses the anti-diagonal'

echo 'int nothing;' >none.c
exits 2 "$root/dev" bench none.c
holds err 'should define'
