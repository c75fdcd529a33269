#!/usr/bin/env bash
# Usage: own.sh TTT FILE.c [OPTION]...: builds the function in FILE.c for `ttt compare --with`.
set -euo pipefail
root=$(dirname "$(realpath "$0")")/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
read -ra compiler <<<"${CC:-cc}" # which may be several words, as in "ccache gcc"
read -ra flags <<<"${CFLAGS--O3}"
build() { "${compiler[@]}" "${flags[@]}" -fPIC -I"$work" "$@"; }

# It may have any name. The header's copy leaves ttt_is_solved free for it.
mkdir "$work/ttt"
sed s/ttt_is_solved/ttt_library_call/g "$root/include/ttt/ttt.h" >"$work/ttt/ttt.h"
build -fno-lto -c -x c "$2" -o "$work/own.o" || exit 2
names=$(nm --defined-only "$work/own.o" | awk '$2 == "T" && $3 != "main" { print $3 }')
name=$(grep -x -m 1 -e ttt_is_solved -e is_solved <<<"$names" || echo "$names")

# has_type TYPE: whether the function is one.
has_type() {
    echo "_Static_assert(_Generic(&$name, $1: 1, default: 0), \"\");" |
        build -include "$2" -fsyntax-only -x c - 2>/dev/null
}
if has_type 'int (*)(const int (*)[3])' "$2" || has_type 'int (*)(int (*)[3])' "$2"; then
    export=is_solved
elif has_type 'int (*)(const int *, int, int, int)' "$2"; then
    export=check
else
    echo "$2 should define int NAME(const int board[3][3]), or int NAME(const int *cells, int rows," \
        'int columns, int k), and make its helpers static' >&2
    exit 2
fi

echo "{ global: $export; local: *; };" >"$work/exports"
[ "$name" = $export ] || objcopy --redefine-sym "$export=own_helper" --redefine-sym "$name=$export" "$work/own.o"
build -shared -Wl,--version-script="$work/exports" "$work/own.o" -o "$work/$name" || exit 2
"$1" compare --with "$work/$name" "${@:3}"
