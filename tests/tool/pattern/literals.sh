#!/usr/bin/env bash
# Patterns that are bare, between slashes, or in code.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

# A pattern gets the count that JavaScript gave, or is refused.
lines=0
while IFS=$'\t' read -r options wrong may_be_refused line; do
    read -ra words <<<"$options"
    ttt grade --format json "${words[@]}" -- "$line" >out 2>err || true
    if [ "$may_be_refused" = no ] || ! grep -q '"error":' out; then
        same "$(jq .wrong out) $line" "$wrong $line"
    else
        holds err 'ttt: '
    fi
    lines=$((lines + 1))
done < <(tail -n +4 "$root/tests/tool/pattern/literals.tsv")
[ "$lines" -gt 15 ] || fail "only $lines lines"

# Each line starts with its exit status.
right='111|1...1...1|1....1....1|1..1..1'
while IFS= read -r line; do
    line=${line//RIGHT/"$right"}
    exits "${line%% *}" ttt grade "${line#* }"
    holds out 'The pattern is taken to be'
done <<'END'
0 /RIGHT/g;
0  /RIGHT/ ;
0 /111 | 1...1...1 | 1....1....1 | 1..1..1/x
0 /(3)?111\1|1[^]{3}1...1|1....1....1|1..1..\u0031/
0 /111|1..[-/]1...1|1...1...1|1....1....1|1..1..1|\//
1 /(3)?111\1|1...1...1|1....1....1|1..1..1/x
1 /RIGHT/y
END

# Code is refused by each command, which shows the pattern in it and what to do instead.
while IFS= read -r line; do
    for command in grade 'explain 001-012-210 --pattern' 'compare --pattern'; do
        read -ra words <<<"$command"
        exits 2 ttt "${words[@]}" "${line//RIGHT/"$right"}"
        holds err "round the pattern $right;"
        holds err 'grade the whole file'
    done
done <<'END'
const win = /RIGHT/g;
/RIGHT/.test(board)
board.map((row) => row.join("")).join("-").match(/RIGHT/)
re.search(r"RIGHT", s)
r'RIGHT'
`RIGHT`
qr/RIGHT/
m{RIGHT}
$s =~ m!RIGHT!x
flat.match?(%r{RIGHT})
END
exits 1 ttt grade --marks m,n,_ 'm{3}' # here m is a mark

# Any other refusal names its cause.
while IFS=$'\t' read -r cause line; do
    exits 2 ttt grade "${line//RIGHT/"$right"}"
    holds err "$cause"
done <<'END'
flag 'v'	/RIGHT/v
flag 'g' twice	/RIGHT/gg
'\A' can mean something else in JavaScript	/\ARIGHT/
'$p' can mean something else in Perl	/$p$p$p/x
write {0,1}	RIGHT|3{,1}3
write {3,3}	1{3, 3}
write {3}	/1{ 3 }/
--separator /	X../X../X
END
for pattern in '1[{,1}]' '1\{,1}' '1{,}'; do
    exits 1 ttt grade "$pattern"
done

# A slash that is the separator delimits nothing.
exits 1 ttt grade --separator / '/111/'
same "$(grep -c taken out)" 0

# The last line of a report can be pasted, whatever the pattern holds.
for pattern in "$right|1'1\$(exit)" $'111\n|\ec\\d' /11/g; do
    exits 1 ttt grade --marks '1,2, ' --separator '\n' "$pattern"
    same "$(grep -c $'\e' out)" 0
    exits 0 bash -c "$(tail -n 1 out)"
    holds out ', but '
done
