#!/usr/bin/env bash
# Usage: bench.sh BUILD_FOLDER. `./dev bench` builds what this needs, and runs it.
set -euo pipefail
export LC_ALL=C
here=$(dirname "$(realpath "$0")")
build=$(realpath "$1")
bench=$build/tests/bench ttt=$build/ttt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$work"
echo "$(sed -n 's/^model name\s*: //p' /proc/cpuinfo | head -n 1), Node $(node --version)," \
    "$(rg --version | sed -n 1p), $("$ttt" --version)"
"$bench" boards 5000000 >large
head -n 1000000 large >million
head -n 500000 large >small

"$build/tests/bench-calls"
"$build/tests/bench-search"

# Rivals take turns, so that a busy moment slows them all, and each one's median counts.
median() { sort -g "$1.times" | awk '{ times[NR] = $1 } END { print times[(NR + 1) / 2] }'; }

# table TITLE NAME...: times, and speeds relative to the first.
table() {
    printf '\n%s\n%-34s%12s%9s\n' "$1" '' 'ns a board' speed
    for name in "${@:2}"; do
        awk -v name="$name" -v time="$(median "$name")" -v first="$(median "$2")" \
            'BEGIN { printf "%-34s%12.1f%8.2fx\n", name, time, first / time }'
    done
}

for _ in 1 2 3; do
    node "$here/reference.cjs" million replace >>'Node, join and replace.times'
    "$bench" call million >>ttt_is_solved.times
    node "$here/reference.cjs" million map >>'Node, map and join.times'
    node "$here/reference.cjs" million template >>'Node, a template literal.times'
    node "$here/reference.cjs" million codes >>'Node, String.fromCharCode.times'
done
if [ "$(cut -d ' ' -f 2 ./*.times | sort -u | wc -l)" != 1 ]; then
    echo 'Node and ttt_is_solved disagree' >&2
    exit 2
fi
table 'One call for each of a million shuffled legal boards' \
    ttt_is_solved 'Node, join and replace' 'Node, map and join' 'Node, a template literal' \
    'Node, String.fromCharCode'

# clock NAME BOARDS COMMAND...: output goes to a pipe, as grep stops early if it goes to /dev/null.
clock() {
    local start=$EPOCHREALTIME
    { "${@:3}" 2>/dev/null || [ "${1:0:7}" = damaged ]; } | wc -c >/dev/null
    echo "$start $EPOCHREALTIME $2" | awk '{ print ($2 - $1) * 1e9 / $3 }' >>"$1.times"
}

# shellcheck disable=SC2016 # the commands are expanded by eval
declare -A commands=(
    ['rg -c']='rg --no-config -c "$pattern" large'
    ['grep -cP']='grep -cP "$pattern" large'
    ['cat']='cat large'
    ['ten tenths']='for _ in {1..10}; do "$ttt" check --format code small; done')
names=('rg -c' 'grep -cP' cat)
for engine in $("$ttt" check --help | sed -n 's/,//g; s/^Engines: //p'); do
    names+=("ttt check --engine $engine")
    commands[${names[-1]}]="\"\$ttt\" check --format code --engine $engine large"
done
# shellcheck disable=SC2034 # used by the commands
pattern=$("$ttt" pattern | paste -sd '|')

for _ in 1 2 3 4 5 6 7; do
    for name in "${names[@]}" 'ten tenths'; do
        clock "$name" 5e6 eval "${commands[$name]}"
    done
done
table 'A file of five million such boards; ttt prints --format code' "${names[@]}"

# Other forms, with awk for scale.
sed 'y/012/bxo/; s/-//g; s/./&,/g; s/$/true/' small >CSV
sed 's/-//g; s/./&,/g; s/\(.....\),/[\1],/g; s/^/[/; s/,$/]/' small >'JSON lines'
sed 'y/012/.XO/; s/-/\n/g; s/$/\n/' small >grids
sed 'y/012/ XO/; s/[ XO]/ & |/g; s/|-/\n---+---+---\n/g; s/|$/\n/' small >'ruled grids'
sed 's/$/ won/' small >'labelled lines'
sed '2,$s/^./z/' CSV >'damaged CSV'
forms=(CSV 'JSON lines' grids 'ruled grids' 'labelled lines' 'damaged CSV')
for _ in 1 2 3 4 5; do
    for form in "${forms[@]}"; do
        clock "$form" 5e5 "$ttt" check --format code --engine bitmask "$form"
    done
    # shellcheck disable=SC2016 # awk's own dollar
    clock "awk's tenth field" 5e5 awk -F, '{print $10}' CSV
done
table 'Half a million boards in other forms, with --engine bitmask' "awk's tenth field" "${forms[@]}"

peak() { command time -f %M -o peak "$ttt" check --format code "$1" >/dev/null && cat peak; }
awk -v small="$(median 'ten tenths')" -v large="$(median 'ttt check --engine regex')" \
    -v before="$(peak small)" -v after="$(peak large)" 'BEGIN {
    printf "\nTen times the boards take %.1f times as long; peak memory is %.1f and %.1f MiB.\n",
        10 * large / small, before / 1024, after / 1024 }'

cc -O3 -shared -fPIC "$here/bitboard.c" -o bitboard.so
compare() { printf '\n$ ttt compare %s\n' "$*" && "$ttt" compare "$@"; }
compare --legal --costs --pattern "$("$ttt" pattern --player x)" \
    --pattern '([12])(\1|...\1...|....\1....|..\1..)\1'
compare --sweep --with bitboard.so --name bitboard
for k in 5 64; do
    "$bench" worst $k >near-misses
    compare --size 64x64 -k $k near-misses
done
"$ttt" compare --sweep --with bitboard.so --name bitboard --format svg >"$build/performance.svg"
printf '\nThe chart is in %s\n' "$build/performance.svg" >&2
