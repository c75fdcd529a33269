#!/usr/bin/env bash
# Mistakes that have been published, as checkers that really run and as patterns.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

ttt boards --legal >legal

# answers X_PATTERN [EDIT] [FULL_FIRST]: the reference's method with that pattern, after a sed edit.
answers() {
    sed "${2-}" legal | paste legal - | awk -v x="$1" -v full_first="${3-}" '
        BEGIN { o = x; gsub(/1/, "2", o) }
        { print $1, (full_first && $2 !~ /0/ ? 0 : $2 ~ o ? 2 : $2 ~ x ? 1 : $2 ~ /0/ ? -1 : 0) }'
}

# A long direct check: a draw first, then the rows, the columns and the main diagonal twice.
direct_answers() {
    awk '{
        split($1, c, "")
        n = split("1 2 3 5 6 7 9 10 11 1 5 9 2 6 10 3 7 11 1 6 11 11 6 1", at, " ")
        answer = $1 ~ /0/ ? -1 : 0
        for (i = 1; i < n && answer < 0; i += 3)
            if (c[at[i]] > 0 && c[at[i]] == c[at[i + 1]] && c[at[i]] == c[at[i + 2]])
                answer = c[at[i]]
        print $1, answer
    }' legal
}

# graded WRONG EXAMPLE KIND <ANSWERS
graded() {
    cat >answers
    exits 1 ttt grade --answers answers --format json
    same "$(jq -c 'del(.passed, .reasons, .causes)' out)" '{"name":"answers","boards":5478,"wrong":'"$1"',"example":"'"$2"'","missing":14205}'
    exits 1 ttt grade --answers answers
    holds out "$3"
}

right='111|1...1...1|1....1....1|1..1..1'
answers '111|1...1...1|1....1...1|1..1..1' | graded 391 010-001-221 'nobody has a line'
answers '111|1..1..1|1....1....1' | graded 327 001-001-221 'misses every column'
answers '111|1...1...1|1....1....1' | graded 133 001-010-122 'misses the anti-diagonal'
answers '111|1..1..1|1...1...1|1.1.1' s/-//g | graded 917 000-011-122 'nobody has a line'
answers "$right" '' yes | graded 62 111-122-122 'misses a win when the board is full, on 62 boards'
direct_answers | graded 187 001-010-122 'misses the anti-diagonal'
answers "$right" | exits 0 ttt grade --answers -

# named REASON GRADE_ARGUMENTS...
named() {
    exits 1 ttt grade "${@:2}"
    holds out "$1"
}

named 'never finds the diagonal' '111|1...1...1|1....1...1|1..1..1'
holds out 'bent line'
named 'never finds a column' '111|1..1..1|1....1....1'
named 'never finds the anti-diagonal' '222|2...2...2|2....2....2'
named 'wraps round the edge' --separator none '111|1..1..1|1...1...1|1.1.1'
named 'wraps round the edge' '1-?1-?1|1...1...1|1....1....1|1..1..1'
named 'right with --marks X,O,-.' '([^-])(\1|...\1...|....\1....|..\1..)\1'
named 'for --marks X,O,- --separator none:' 'XXX|X[XO-]{2}X..X|X...X...X|X.X.X'
named 'for X, whose mark' '11|1...1|1....1|1..1'
named 'for O, whose mark' '2{1}[2]|(2).\1'
named 'for either player, as it names both' '111|222'
named 'for X, which fits it best' '111|1...1...1|1....1....1|1..2..1'
named 'does not find the anti-diagonal for O' '([12])(\1|...\1...|....\1....)\1|1..1..1'
named 'only at the start of the string' "/$right/y"
named 'backslashes' '([12])(1|...1...|....1....|..1..)1'
named 'does not find row 2' '^111|1...1...1|1....1....1|1..1..1'
named 'does not find row 1 for O' --player any "$right"
named 'matches only 2 marks' "$right|11"
named 'gaps of 1, and no line' "$right|1.1.1"
named "other player's lines" --player x "$right|222"
named 'even the empty board' "$right|"
named 'It matches even the empty board.' ''
named 'wraps round the edge' --size 6x7 -k 4 --separator none '1111|1(.{6}1){3}|1(.{7}1){3}|1(.{5}1){3}'
named 'never finds the anti-diagonal' --size 15x15 -k 5 --legal '11111|1(.{15}1){4}|1(.{16}1){4}'
holds out 'a sample of'

named 'wraps round the edge' --size 64x64 -k 5 --legal --separator none \
    '11111|1.{63}1.{63}1.{63}1.{63}1|1.{64}1.{64}1.{64}1.{64}1|1.{62}1.{62}1.{62}1.{62}1'
same "$(grep -oE '^[012-]{4159}' out | tr -d '0-' | wc -L)" 9 # shrunk, and still legal

exits 0 ttt grade "/$right/g"
exits 0 ttt grade "${right//./(0|1|2|-)}" # it names both marks, but is right for X
exits 0 ttt grade --marks X,O,_ --separator '\n' "/${right//1/x}/is"
exits 0 ttt grade --format json '([12])(\1|...\1...|....\1....|..\1..)\1'
same "$(jq -c 'del(.name)' out)" '{"boards":19683,"wrong":0,"example":null,"player":"any","missed":0,"false_matches":0,"passed":true,"reasons":[]}'
