# shellcheck shell=bash
# What the shell tests share. They run in an empty folder, with `ttt` on PATH.
set -eu
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$work"

fail() {
    echo "line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# same GOT WANTED
same() {
    [ "$1" = "$2" ] || fail "got '${1:0:600}', not '${2:0:600}'"
}

# holds FILE TEXT
holds() {
    grep -qF -- "$2" "$1" || fail "no '$2' in: $(head -c 600 "$1")"
}

# exits STATUS COMMAND...: leaves what it prints in the files `out` and `err`.
exits() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    [ "$status" = "$1" ] || fail "exit $status, not $1, from ${2:0:99} ${3-}: $(head -c 600 err)"
}

# repeat TEXT TIMES: all on one line, with no line end.
repeat() { yes -- "$1" | head -n "$2" | tr -d '\n'; }

# aside COMMAND...: runs it in the background, in a copy of the folder, for one that mostly sleeps.
# `gather` waits for all of those, and fails if any did.
asides=()
aside() {
    local copy
    copy=$(mktemp -d "$work/.aside-XXXXXX")
    cp -R ./* "$copy"
    (cd "$copy" && "$@") &
    asides+=($!)
}

gather() {
    for job in "${asides[@]}"; do wait "$job"; done
}

# example PAGE LANGUAGE [N]: the Nth block of code in that language, from the manual.
example() {
    awk -v fence="\`\`\`$2" -v n="${3-1}" '
        /^```/ && on { exit }
        on
        $0 == fence && ++seen == n { on = 1 }' "$root/$1"
}
