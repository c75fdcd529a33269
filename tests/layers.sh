#!/usr/bin/env bash
# Fails on an include that points the wrong way or closes a circle. A module is a .c and its .h.
set -euo pipefail
cd "${1-$(dirname "$0")/../src}"

# Each may include those before it. The program, from text on, sees the library by its header alone.
layers='board engines is_solved text sample input teach compare cli'

edges=$(grep -rE --include='*.[ch]' '^\s*#\s*include "' . |
    sed -E 's|^\./(.*)\.[ch]:[^"]*"(.*)\.[ch]".*|\1 \2|')

awk -v layers="$layers" '
    BEGIN { for (i = split(layers, names); i; i--) rank[names[i]] = i }
    function layer(module) { sub("/.*", "", module); return rank[module] }
    { from = layer($1); to = layer($2) }
    !from || !to || to > from || (from >= rank["text"] && to < rank["text"]) {
        print $1 " may not include " $2
        wrong = 1
    }
    END { exit wrong }' <<<"$edges" >&2

tsort <<<"$edges" >/dev/null
