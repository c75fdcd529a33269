#!/usr/bin/env bash
# Usage: fuzz.sh BUILD_FOLDER [SECONDS [TARGET...]]. With no time, a short run that is seeded.
set -euo pipefail
tests=$(dirname "$(realpath "$0")")/..
cd "$1"
length=(-seed=1 -runs=10000)
[ $# -lt 2 ] || length=(-max_total_time="$2")
targets=("${@:3}")
[ $# -gt 2 ] || targets=(reader patterns engines)
[ $# -gt 1 ] || rm -rf corpus

mkdir -p corpus/{reader,patterns,engines}
for file in "$tests"/tool/input/{forms,misread}/*; do
    { echo && cat "$file"; } >"corpus/reader/${file##*/}"
done
printf '\n%0255d\r\n\xEF\xBB\xBF"\n%0270d' 0 0 >corpus/reader/fullest-buffer
count=0
for pattern in '111|1.{3}1.{3}1|1....1....1|1..1..1' '/([12])(\1|...\1...|..\1..)\1/gi' \
    're.search("1\\1\1", s, re.I)' 'm{1(.{3}1){2}|\d}x' \
    '(?<=1.)1\K(?!2)[^0]++$' '(?:.?.?.?){12}[34]' '\Q1|\E(?x) # (?C1)(?1)(*SKIP)'; do
    count=$((count + 1))
    printf %s "$pattern" >"corpus/patterns/$count"
done
printf '\2\2\2\1\1\0' >corpus/engines/1

for target in "${targets[@]}"; do
    if ! "tests/fuzz-$target" "${length[@]}" -timeout=25 -close_fd_mask=1 -max_len=1024 \
        -artifact_prefix="$PWD/" "corpus/$target" 2>"$target.log"; then
        tail -n 60 "$target.log"
        exit 1
    fi
    echo "$target: $(tail -n 1 "$target.log")"
done
