#!/usr/bin/env bash
# Every row of cases.tsv in forms/, which has the ordinary files, and in misread/.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

count=0
for folder in forms misread; do
    cp "$root/tests/tool/input/$folder"/* .
    while IFS=$'\037' read -r file options records status message labels; do
        read -ra words <<<"$options"
        exits "$status" ttt check --format json "${words[@]}" "$file"
        got=$(sed -E 's/^\{"board":"([^"]*)".*/\1/; s/^\{"error".*/error/' out | xargs)
        same "$file: $got" "$file: ${records:-error}"
        [ -z "$message" ] || holds err "$message"
        [ -z "$labels" ] || same "$(sed -E 's/.*"label":"(.*)"\}/\1/' out | paste -sd '|')" "$labels"
        count=$((count + 1))
    done < <(grep -v '^#' cases.tsv | tail -n +2 | tr '\t' '\037')
done
same "$count" 138
