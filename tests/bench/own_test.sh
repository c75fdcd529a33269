#!/usr/bin/env bash
# `./dev bench FILE.c` with the manual's function, a wrong one, one of another type, and none.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

example docs/compare.md c | sed 's/is_solved/NAME/' >right.c
CC='env cc' CFLAGS='-O1 -DNAME=check' exits 0 "$root/dev" bench right.c --legal
holds out 'agrees with the oracle on all 5,478 legal boards'
same "$(grep -c '^check' out)" 2

{ echo '#include <ttt/ttt.h>' && sed 's/NAME(const /ttt_is_solved(/; s/b\[2\]\[0\])/0)/' right.c; } >wrong.c
exits 1 "$root/dev" bench wrong.c
holds out 'misses the anti-diagonal'

for source in 'int nothing;' 'int is_solved(const char b[3][3]) { return **b; }' 'long f(int b[3][3]) { return **b; }'; do
    echo "$source" >other.c
    exits 2 "$root/dev" bench other.c
    holds err 'should define'
done
