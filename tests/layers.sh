#!/usr/bin/env bash
# Fails on an include that points the wrong way or closes a circle, and on two .c files of one name.
set -euo pipefail
cd "${1-$(dirname "$0")/..}"

# Each folder may include those before it, but not one that is joined to it by a comma.
# `tool` sees the library by its public header alone.
library='board engines'
tool='tool/base tool/game tool/input tool/pattern tool/options tool/check,tool/explain,tool/grade,tool/compare tool'

# A line for each include, as "tool/game/line tool/game/cells". A .c file and its .h are one module.
includes=$(grep -rE --include='*.[ch]' '^\s*#\s*include "' src |
    sed -E 's|^src/(.*)\.[ch]:[^"]*"(.*)\.[ch]".*|\1 \2|')

awk -v layers="$library $tool" '
    BEGIN {
        for (i = split(layers, rows); i; i--)
            for (j = split(rows[i], names, ","); j; j--)
                rank[names[j]] = i
    }
    function folder(module) { sub("/[^/]*$", "", module); return module }
    { from = folder($1); to = folder($2) }
    !rank[from] || !rank[to] || (to != from && rank[to] >= rank[from]) || (from ~ /^tool/ && to !~ /^tool/) {
        print $1 " may not include " $2
        wrong = 1
    }
    END { exit wrong }' <<<"$includes" >&2

tsort <<<"$includes" >/dev/null

namesakes=$(find src tests -name node_modules -prune -o -name '*.c' -print | sed 's|.*/||' | sort | uniq -d)
if [ -n "$namesakes" ]; then
    echo "more than one file is called $namesakes" >&2
    exit 1
fi
