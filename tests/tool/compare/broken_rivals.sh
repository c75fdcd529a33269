#!/usr/bin/env bash
# No broken library passes, or takes compare down.
# shellcheck source=tests/tool/compare/support.sh
. "$(dirname "$0")/support.sh"
# In ttt's child the leak checker would report what the parent has yet to free, and that report
# would pass for the rival's own output and exit status.
export ASAN_OPTIONS=${ASAN_OPTIONS-}:handle_segv=0:detect_leaks=0
ulimit -c 0

# rival NAME STATEMENTS [MORE_CODE]: a right function, but for what the statements do first.
rival() {
    library "$1" <<END
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
$(sed 's/EDGES/1/; s/^int check/static int right/' check.c)
${3-}
int check(int *cells, int rows, int columns, int k)
{
    const int verdict = right(cells, rows, columns, k);
    const int is_chosen = cells[0] == 1 && cells[1] == 1 && cells[2] == 1 && cells[3] == 2 &&
                          cells[4] == 2 && !(cells[5] | cells[6] | cells[7] | cells[8]);
    static long calls;
    calls++;
    $2
    return verdict;
}
END
}

rival good.so ''
rival exits.so 'if (is_chosen) exit(0);'
rival crashes.so 'if (is_chosen) raise(SIGSEGV);'
rival hangs.so 'while (is_chosen) pause();'
rival tires.so 'if (is_chosen && calls > 5478) _exit(3);' # its answers have been checked by then
rival stillborn.so '' '__attribute__((constructor)) static void start(void) { abort(); }'
printf '%s\n' 000-000-000 111-220-000 121-122-211 >timed
exits 1 ttt compare --legal --format json --timeout 2 --with exits.so --with crashes.so --with hangs.so \
    --with tires.so --with stillborn.so --with good.so timed
same "$(json '.rivals[:5] | map([.wrong, .ns_per_board]) | unique')" '[[1,null]]'
same "$(json '[.rivals[].example]')" '[111-220-000,111-220-000,111-220-000,111-220-000,null,null]'
same "$(jq -r '.rivals[].failure' out | sed 's/ (.*)//' | paste -sd ';')" \
    'exited with status 0;crashed with signal 11;did not return within 2 s;exited with status 3;crashed with signal 6 while it was being loaded;null'
same "$(json '[.rivals[5].wrong, .rivals[5].ns_per_board > 0, ([.engines[].ns_per_board > 0] | all)]')" '[0,true,true]'

rival floods.so 'while (is_chosen) printf("still here\n");'
exits 1 ttt compare --legal --timeout 0.2 --with floods.so
holds out 'did not return within 0.2 s'

exits 1 ttt compare --legal --with exits.so
holds <(paste -sd ' ' out) 'exits.so   exited with status 0.   The board was 111-220-000.'
holds out '(failed)'
holds out 'Measured with'
exits 1 ttt compare --legal --with exits.so --format svg
texts
holds texts 'exits.so (failed)'

# In a sweep, a crash costs one size, and a hang is waited for only once.
rival picky.so 'if (rows == 4) abort(); if (rows == 6) return -8; while (rows == 15) pause();'
exits 1 ttt compare --sweep --random 20 --timeout 2 --with picky.so
same "$(awk '$1 == "picky.so" && NF == 8 { $1 = $2 = $5 = ""; print }' out | xargs)" 'failed - failed - -'
holds out 'It was not tried at any larger size.'

# What a library prints goes to stderr, as text.
rival prints.so 'printf("call %ld\033[2J\n", calls);' '__attribute__((destructor)) static void end(void) { puts("bye"); }'
exits 0 ttt compare --legal --format json --with prints.so
same "$(json '.rivals[0] | [.wrong, .ns_per_board > 0]')" '[0,true]'
holds err 'call 1\x1B[2J'
holds err bye
holds err 'only the first 100 of 5,479 printed lines'

# One that sets itself up on its first call is still timed on many boards a lap, and not on one.
rival lazy.so 'if (calls == 1) usleep(100000); total = calls;' \
    'static long total; __attribute__((destructor)) static void end(void) { printf("%ld calls\n", total); }'
exits 0 ttt compare --legal --with lazy.so
same "$(awk '$2 == "calls" { timed = $1 } END { print (timed > 100) }' err)" 1

# One that writes just past its board does not spoil the next.
rival sentinel.so 'cells[rows * columns] = 9;'
exits 0 ttt compare --legal --with sentinel.so
holds out 'its time includes making a copy'

# Once it has written, it gets copies at the larger sizes too. A sweep says so only of a wrong rival.
rival once.so 'if (rows == 3) cells[0] = 9; else return rows == 4 ? 0 : -8;'
exits 1 ttt compare --sweep --random 20 --with once.so
holds <(sed -n '/^On 4x4/,$p' out) 'its time includes making a copy'

# TTT_ERROR_UNSUPPORTED is for a whole size, and not for some boards.
rival declines.so 'return -8;'
rival shirks.so 'if (is_chosen) return -8;'
exits 0 ttt compare --legal --with declines.so
holds out 'sits this size out'
exits 1 ttt compare --legal --format json --with declines.so --with shirks.so
same "$(json '.sitting_out, (.rivals[] | [.name, .wrong])')" '[declines.so] [shirks.so,1]'

# Random games on a large board are never drawn, but the sample's are.
rival no_draws.so 'if (verdict == 0) return -1;'
for size in 15x15 19x19; do
    exits 1 ttt compare --size $size -k 5 --legal --random 20 --with no_draws.so
    holds out 'calls a draw unfinished'
done
exits 1 ttt grade --size 15x15 -k 5 --legal --run 'ttt check --size 15x15 -k 5 --format code | sed s/^0/-1/'
holds out 'calls a draw unfinished'

# One that is wrong only when it is asked again is caught while it is timed.
rival forgets.so 'static int asked; if (is_chosen && asked++) return 2;'
exits 1 ttt compare --legal --with forgets.so --with good.so --format json timed
same "$(json '[.rivals[] | [.wrong, .example, .failure, .ns_per_board > 0]]')" '[[1,111-220-000,null,true],[0,null,null,true]]'
exits 1 ttt compare --legal --with forgets.so timed
holds <(paste -sd ' ' out) "while it was timed.   The board was 111-220-000:   it gave '2', not '1' (X has won)."

# The answer that is quoted is the wrong one, though the rival would be right if it were asked again.
rival learns.so 'static char seen[1 << 20]; unsigned hash = 0;
    for (int i = 0; i < rows * columns; i++) hash = hash * 31 + cells[i];
    if (verdict == 1 && !seen[hash % sizeof seen]) return seen[hash % sizeof seen] = 2;'
exits 1 ttt compare --size 4x4 -k 4 --random 20 --engine shift --with learns.so
holds out "it gives '2', not '1'"

# One that starts to write only while it is timed is named, even if it is wrong as well.
rival spoils.so 'static int asked; if (is_chosen) { if (asked++) cells[0] = 9; return 0; }'
exits 2 ttt compare --legal --with good.so --with spoils.so timed
same "$(cat err)" "ttt: 'spoils.so': it began to write to its board while it was timed"

# One whose first call uses up all the time for checking still meets each verdict and direction.
# X_MISSES leaves out one direction of X's.
# shellcheck disable=SC2317 # `aside` calls it
slow() {
    sed 's/EDGES/1/; s/if (!cells\[cell\]/if ((cells[cell] == 1 \&\& i % 4 == X_MISSES) || !cells[cell]/' check.c >slow.c
    library slow.so <<END
#include <unistd.h>
#define X_MISSES $1
#define check judge
#include "$PWD/slow.c"
#undef check
int check(const int *cells, int rows, int columns, int k)
{
    static int calls;
    if (!calls++)
        usleep(1500000);
    const int verdict = judge(cells, rows, columns, k);
    return verdict == 0 ? $2 : verdict;
}
END
    # The one board to be timed is empty, so the timing shows nothing.
    ttt boards "${@:5}" --random 1 | tr 12 00 >empty
    exits "$3" ttt-hurried compare --engine shift --with slow.so "${@:5}" empty
    holds out 'that there was time for'
    holds out "$4"
}
aside slow 9 0 0 'agrees with the oracle on the 10 boards'
aside slow 9 -1 1 'calls a draw unfinished'
aside slow 9 -1 1 'calls a draw unfinished' --size 6x7 -k 4 --gravity
aside slow 0 0 1 'is wrong on 1 of' --legal
aside slow 1 0 1 'is wrong on 1 of' --size 6x7 -k 4
aside slow 2 0 1 'is wrong on 1 of' --size 15x15 -k 5 --legal
aside slow 3 0 1 'is wrong on 1 of'
gather

# A helper that has the name of a function in the C library is still the rival's own.
if ! nm "$(command -v ttt)" | grep -q __asan_init; then
    rival helpers.so 'if (step(2) + advance(3) != 7) return 9;' \
        'int step(int n) { return n + 1; } int advance(int n) { return n + 1; }'
    exits 0 ttt compare --legal --with helpers.so
fi

# Files that are not the library that was meant.
cp check.c "it's.c"
exits 2 ttt compare --with "it's.c"
holds err "cc -O3 -shared -fPIC 'it'\\''s.c' -o rival.so"
echo 'int _Z5checkPKiiii(void) { return 0; }' | library mangled.so # the name that C++ gives to check
exits 2 ttt compare --with mangled.so
holds err 'extern "C"'

# A library that hangs does not outlive ttt.
rival "stays.so" 'fclose(fopen("called", "w")); for (;;) pause();'
ttt compare --legal --timeout 600 --with "$work/stays.so" &
until [ -e called ]; do sleep 0.1; done
kill -KILL $!
for _ in {1..100}; do
    pgrep -f "$work/stays.so" >/dev/null || exit 0
    sleep 0.1
done
fail 'the library is still running'
