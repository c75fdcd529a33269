#!/usr/bin/env bash
# Every row of tests/forms/cases.tsv.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

cp "$root"/tests/forms/* .
count=0
while IFS=$'\037' read -r file options records status message; do
    read -ra words <<<"$options"
    exits "$status" ttt check --format json "${words[@]}" "$file"
    got=$(sed -E 's/^\{"board":"([^"]*)".*/\1/; s/^\{"error".*/error/' out | xargs)
    same "$file: $got" "$file: ${records:-error}"
    [ -z "$message" ] || holds err "$message"
    count=$((count + 1))
done < <(grep -v '^#' cases.tsv | tail -n +2 | tr '\t' '\037')
same "$count" 61
