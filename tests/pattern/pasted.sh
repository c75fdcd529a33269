#!/usr/bin/env bash
# Patterns as learners paste them.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

right='111|1...1...1|1....1....1|1..1..1'
either='([12])(\1|...\1...|....\1....|..\1..)\1'
while IFS= read -r line; do
    line=${line//RIGHT/"$right"} line=${line//EITHER/"$either"} line=${line//DOUBLED/"${either//\\/\\\\}"}
    exits "${line%% *}" ttt grade "${line#* }"
    [ "${line%% *}" = 2 ] || holds out 'The pattern is taken to be'
done <<'END'
0 /RIGHT/g;
0 r'RIGHT'
0 if (/RIGHT/.test(board.map((row) => row.join('')).join("-"))) return 1;
0 const won = s.match(/EITHER/) || null; // it's short
0 re.search(r"EITHER", "-".join(rows))
0 re.compile(r"""111 | 1...1...1 | 1....1....1 | 1..1..1""", re.VERBOSE)
0 Pattern.compile("DOUBLED").matcher(s).find()
0 new RegExp("DOUBLED", "g")
0 preg_match('/EITHER/', $s)
0 qr/111 | 1...1...1 | 1....1....1 | 1..1..1/x
0 $s =~ m{111|1.{3}1.{3}1|1.{4}1.{4}1|1..1..1}
0 /(3)?111\1|1[^]{3}1...1|1....1....1|1..1..\u0031/
1 qr/(3)?111\1|1...1...1|1....1....1|1..1..1/
1 re.match(r"RIGHT", s)
1 s.matches("RIGHT")
1 re.search("EITHER", s)
2 /222|2...2...2/.test(s) ? 2 : /RIGHT/.test(s)
END

# A slash that is the separator delimits nothing.
exits 1 ttt grade --separator / '/111/'
same "$(grep -c taken out)" 0

# The last line of a report can be pasted, whatever the pattern holds.
for pattern in "$right|1'1\$(exit)" $'111\n|\ec\\d' "r'11'"; do
    exits 1 ttt grade --marks '1,2, ' --separator '\n' "$pattern"
    same "$(grep -c $'\e' out)" 0
    exits 0 bash -c "$(tail -n 1 out)"
    holds out ', but '
done
