#!/usr/bin/env bash
# explain --trace lists the steps that pcre2test does, as item@offset.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

theirs() {
    printf '%s\n' "\"$1\"auto_callout,no_start_optimize,no_auto_possess,no_dotstar_anchor" "$2" |
        pcre2test -q | awk -v n="${#2}" '
            /^ *\+[0-9]+ / {
                carets = substr($0, 5, n + 1)
                sub(/ +$/, "", carets)
                item = substr($0, n + 10)
                print (item ~ /^(End of pattern)?$/ ? "end" : item) "@" length(carets) - 1
            }'
}

ours() {
    ttt explain --trace "$@" | sed -n '/offset  steps/,/atch after/p' | grep -oE '[^ ]+@[0-9]+'
}

compare_boards() {
    local board o x
    { read -r o && read -r x; } < <(ttt pattern "${@:2}")
    for board in $(ttt boards "${@:2}" --random "$1"); do
        theirs "$o" "$board" >wanted
        grep -qE '^(end|\|)@' wanted || theirs "$x" "$board" >>wanted
        ours "${@:2}" "$board" | diff - wanted
    done
}

compare_boards 60 -k 3
compare_boards 10 --size 6x7 -k 4
same "$(ours 001-012-210 | wc -l)" $((71 + 86))

pattern='([12])(\1|...\1...|....\1....|..\1..)\1'
for board in $(ttt boards --random 10); do
    same "$(ours --pattern "$pattern" "$board")" "$(theirs "$pattern" "$board")"
done
