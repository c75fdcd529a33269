#!/usr/bin/env bash
# No file holds up the class, or leaves anything behind.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

mkdir tmp
export TMPDIR=$work/tmp
unset PYTHONUNBUFFERED

# stopped WORDS FILE CODE [FLAG]...
stopped() {
    printf '%b\n' "$3" >"$2"
    exits 1 ttt grade --legal --format json "${@:4}" "$2"
    jq -r '.reasons[]' out >reasons
    holds reasons "$1"
}

slow() {
    stopped 'It had taken 10 s in all' slow.py 'import time\ndef is_solved(b): time.sleep(0.05); return -1' --timeout 1
    holds reasons '10 times --timeout'
    same "$(jq '.missing < 5478 and .missing > 5000' out)" true
}
aside slow

memory='went over the limit of 1 GiB of memory'
stopped "$memory" grows.py 'def is_solved(b):\n  while True: b.append(b"x" * 100000 * len(b[0]))' --timeout 60
stopped "$memory while it was loading" grows.js 'for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1));' --timeout 60
stopped "$memory" grows.c '#include <stdlib.h>\n#include <string.h>
int is_solved(int b[3][3]) { for (;;) memset(malloc(1 << 20), 1, 1 << 20); }' --timeout 60

aside stopped 'is: so far' spins.py 'def is_solved(b):\n  print("so far", end="")\n  while True: pass' --timeout 2
aside stopped 'is: so far' spins.c '#include <stdio.h>\nint is_solved(int b[3][3]) { printf("so far"); for (;;); }' --timeout 2
aside stopped 'is: so far' spins.js 'function isSolved() { console.log("z".repeat(1e6)); console.log("so far"); for (;;); }' --timeout 2
stopped 'is: so far' aborts.py 'import os\ndef is_solved(b): print("so far"); os.abort()'
gather

# However ttt ends, while the file runs or while the compiler waits for a header.
mkfifo waits.h
echo '#include "waits.h"' >compiles.c
printf '#include <stdio.h>\nint is_solved(int b[3][3]) { fopen("runs", "w"); for (;;); }\n' >runs.c
set -m # or a job in the background would ignore Ctrl-C
for signal in INT TERM KILL; do
    for file in compiles.c runs.c; do
        rm -f runs
        ttt grade "$file" &
        until [ -e runs ] || { [ $file = compiles.c ] && [ -n "$(ls tmp)" ]; }; do sleep 0.05; done
        kill -$signal -- -$!
        wait $! || true
        for _ in $(seq 100); do [ -z "$(ls tmp)" ] || sleep 0.1; done
        same "$signal $file $(ls tmp)" "$signal $file "
    done
done
