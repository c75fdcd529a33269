#!/usr/bin/env bash
# The benchmark's direct check is right at its three sizes, with vector instructions and without.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

cc -O3 -shared -fPIC "$root/tests/bench/bitboard.c" -o vectors.so
cc -O3 -shared -fPIC -U__SSE2__ "$root/tests/bench/bitboard.c" -o plain.so
exits 0 "$root/dev" run compare --sweep --random 200 --with vectors.so --with plain.so
same "$(awk '/^(vectors|plain).so/ { print $3, $5, $7, $8, $2 * $4 * $6 != 0 }' out | uniq)" '- - - - 1'
