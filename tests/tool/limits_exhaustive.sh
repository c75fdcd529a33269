#!/usr/bin/env bash
# The limits that take long to reach, in 64 MiB of address space.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

ulimit -v 65536

# Time is linear in a line's length: were it quadratic, these would take hours.
for filler in / '#' ' #a' "'" '",' '[0 ' '(' ' ' 'x,' '1.' '\u' 'x x,z;'; do
    for start in '' '001-012-210,' 'a = ['; do
        { printf %s "$start" && repeat "$filler" $((900000 / ${#filler})); } >long
        timeout 60 ttt check long >out 2>err || same $? 2
    done
done

# Nor does looking ahead for a closing quote or bracket read any line many times.
for lines in '001-012-210,"a' $'[\nXXO' 'a,"""'; do
    yes "$lines" | head -n 400000 >long
    timeout 60 ttt check --summary long >out 2>err || same $? 2
done

# A pattern's budget, at its full length.
exits 2 ttt grade --size 3x4 -k 3 '(?:.?){14}[34]'
holds err 'ran away'
