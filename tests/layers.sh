#!/usr/bin/env bash
# Fails on an include that points the wrong way or closes a circle, and on two .c files of one name.
set -euo pipefail
cd "${1-$(dirname "$0")/..}"

# Each may include those before it. The program, from text on, sees the library by its header alone.
layers='is_solved board engines text game input pattern check explain grade compare lesson cli'

# A line for each include, as "cli/check game/line". A .c file and its .h count as one module.
includes=$(grep -rE --include='*.[ch]' '^\s*#\s*include "' src |
    sed -E 's|^src/(.*)\.[ch]:[^"]*"(.*)\.[ch]".*|\1 \2|')

awk -v layers="$layers" '
    BEGIN { for (i = split(layers, names); i; i--) rank[names[i]] = i }
    function layer(module) { sub("/.*", "", module); return rank[module] }
    { from = layer($1); to = layer($2) }
    !from || !to || to > from || (from >= rank["text"] && to < rank["text"]) {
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
