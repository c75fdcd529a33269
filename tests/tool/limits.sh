#!/usr/bin/env bash
# Each limit, at it and past it, in 64 MiB of address space.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

ulimit -v 65536
mib=1048576

# refused LIMIT COMMAND...
refused() {
    exits 2 "${@:2}"
    holds err "$1"
}

# Rows, columns and k.
big=(--size 64x64 -k 64)
ttt boards "${big[@]}" --random 1 >board
for view in '' --steps --trace; do
    exits 0 ttt explain "${big[@]}" $view board
done
exits 0 ttt grade "${big[@]}" "$(ttt pattern "${big[@]}" --player x)"
exits 0 ttt check --size 1x1 -k 1 2
refused 64 ttt check --size 65x64 -k 3 board
refused 64 ttt check --size 64x65 -k 3 board
refused 64 ttt check --size 0x3 -k 3 board
refused 64 ttt check --size 64x64 -k 65 board
refused 'limit of 7' ttt pattern --size 6x7 -k 8

# One record, as a line and in brackets. What follows a record that is too long is still read.
line() { printf 001-012-210, && repeat a $(($1 - 12)) && printf '\n112-212-021\n'; }
array() { printf '[[0,0,1],' && yes "" | head -c $(($1 - 26)) && printf ' [0,1,2],[2,1,0]]\n112-212-021\n'; }
for record in "line $mib" "array $mib"; do
    $record | exits 0 ttt check --format code
    same "$(xargs <out)" '-1 1'
done
for record in "line $((mib + 1))" "line $((70 * mib))" "array $((mib + 40))"; do
    $record | refused '1 MiB' ttt check --format code
    same "$(xargs <out)" 'error 1'
done
{ printf '["' && repeat a $((3 * mib)) && printf '"]\n112-212-021\n'; } | refused '1 MiB' ttt check --format code
same "$(xargs <out)" 'error 1'
repeat , $mib | refused 'a blank row' ttt check

note() { printf '001-012-210,"' && yes a | head -c "$1" && printf '"\n112-212-021\n'; }
note $((mib - 14)) | exits 0 ttt check --format code
same "$(xargs <out)" '-1 1'
note $mib | exits 2 ttt check --summary --format json
holds out '"x":1,'

# A list on one line has no limit, and neither has a file.
for item in '[[1,1,2],[2,1,2],[0,2,1]], ' '"112-212-021",' '["XXO", "OXO", " OX"], /* , */'; do
    { printf '[' && repeat "$item" 300000 && echo ']'; } | exits 0 ttt check --summary --format json
    holds out '{"boards":300000,"x":300000,'
done
{ printf '[' && repeat '"112-212-021",' 100000 && echo '"112-212-0z1"]'; } | refused stdin:1:1400012: ttt check --summary
yes 112-212-021 | head -n 8000000 | exits 0 ttt check --summary --engine table
holds out 8,000,000

# No line takes more than linear time. Each of these would take hours if one did.
for unit in '/#' '#A' '[' '(a=' '"' "'," ' ' '-1' '[[0,0,1],[0,1,2],[2,1,0]]'; do
    { printf 001-012-210, && repeat "$unit" $((1000000 / ${#unit})); } >long
    { echo 'id board answer' && tail -c +13 long; } >long-under-header
    for file in long long-under-header; do
        for command in check 'grade --answers'; do
            # shellcheck disable=SC2086 # the command may be two words
            (ulimit -t 20 && ttt $command $file >out 2>err) || [ $? -le 2 ]
        done
    done
done

# Bracket depth.
exits 0 ttt check '[[[[[[[[0,0,1],[0,1,2],[2,1,0]]]]]]]]'
refused 'limit of 8' ttt check '[[[[[[[[[0,0,1],[0,1,2],[2,1,0]]]]]]]]]'
repeat '[' $((3 * mib)) | refused 'limit of 8' ttt check

# A learner's pattern: its length, a runaway match, and matches that only add up to too much.
exits 1 ttt grade "$(repeat 1 16384)"
exits 0 ttt explain --pattern "1|$(repeat 2 16382)" 001-012-210
refused '16 KiB' ttt grade "$(repeat 1 16385)"
refused 'ran away' ttt grade '(?:.?.?.?){12}[34]'
refused 'ran away' timeout 20 ttt grade "(?:.?){40}$(repeat '\b' 7000)[34]"
refused 'ran away' ttt explain --trace --pattern '(?:.?.?.?){12}[34]' 001-012-210
refused 'ran away' ttt-short-budget grade --size 3x4 -k 3 '(?:.?){14}[34]'
# Each trial of its diagnosis comes out of the same budget. Which of these nearly fills it depends on the machine.
for repeats in {1..9}; do
    (ulimit -t 1 && ttt-short-budget grade "(?:.?){$repeats}[34]|1 1\d1\w1[012]1[0-2]1[0-9]0…|XxRB" >out 2>err) || [ $? -le 2 ]
done
refused 'ran away' ttt explain "${big[@]}" --pattern '(?:.*){3}[34]' board

# A long trace is cut short, since printing it could take minutes.
exits 0 ttt explain --trace --pattern '(?:.?){18}3' 001-012-210
holds out 'Only the first 100,000 steps are shown'
exits 0 ttt explain --steps --pattern "$(repeat '3|' 64)1" 001-012-210
holds out 'Only the first 64 alternatives are shown'

# Listing every board.
same "$(ttt boards --size 4x4 -k 4 | sed -n '2{p;q}')" 0000-0000-0000-0001
refused 'limit of 16' ttt boards --size 1x17 -k 4
holds err --random
exits 1 ttt grade --size 3x4 -k 3 111
holds out 'all 531,441 boards'
exits 1 ttt grade --size 1x13 -k 3 11
holds out 'a sample of'
exits 0 ttt compare --size 3x4 -k 3
holds out '531,441 boards of 3x4 with k = 3: every one, legal or not'
holds out 'The times are for 349,525 of the boards'
exits 0 ttt compare --size 1x13 -k 3
holds out 'a sample of'
exits 0 ttt compare "${big[@]}"

# Labels, and messages.
seq -f '001-012-210,n%g' 100 | exits 0 ttt check --summary
same "$(tail -n 2 out | xargs)" 'n100 1 0 0 0 1 all 100 0 0 0 100'
seq -f '001-012-210,n%g' 103 | exits 0 ttt check --summary
same "$(tail -n 2 out | xargs)" '(other labels) 3 0 0 0 3 all 103 0 0 0 103'
for i in $(seq 80); do
    printf '001-012-210,n%s' "$i" && repeat a 1000000 && echo
done | exits 0 ttt check --summary
holds out '(other labels)'
yes 001-013-210 | head -n 20 | exits 2 ttt check
same "$(wc -l <out) $(wc -l <err) $(grep -c more err)" '20 20 0'
yes 001-013-210 | head -n 25 | refused '5 more' ttt check
same "$(wc -l <out) $(wc -l <err)" '25 21'
