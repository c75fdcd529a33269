#!/usr/bin/env bash
# Patterns as learners paste them.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

# A line gets the count that its own language gave, or is refused.
lines=0
while IFS=$'\t' read -r _ options wrong may_be_refused line; do
    read -ra words <<<"$options"
    ttt grade --format json "${words[@]}" -- "$line" >out 2>err || true
    if [ "$may_be_refused" = no ] || ! grep -q '"error":' out; then
        same "$(jq .wrong out) $line" "$wrong $line"
    else
        holds err 'ttt: '
    fi
    lines=$((lines + 1))
done < <(tail -n +4 "$root/tests/tool/pattern/pasted.tsv")
[ "$lines" -gt 100 ] || fail "only $lines lines"

# Code round a call, and patterns that are in no call. Each line starts with its exit status.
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
0 const hasLine = (s) => /RIGHT/.test(s);
0 function xWins(board) { const s = board.map((r) => r.join("")).join("-"); return /RIGHT/.test(s); }
0 } else if (/RIGHT/.test(this.flat)) { console.log("X wins.");
0 def x_wins(s): return re.search(r"RIGHT", s) is not None
0 if (m := re.search(r"RIGHT", s)):
0 static final Pattern X = Pattern.compile("RIGHT");
0 my $x = qr/RIGHT/;
0 $pattern = '/RIGHT/';
0 "RIGHT"
0 `RIGHT`
1 const pattern = "/RIGHT/";
0 static boolean xWins(String s) { return s.matches(".*(RIGHT).*"); }
0 def x_wins(s: str) -> bool: return len(re.findall(r"RIGHT", s)) > 0
0 sub x_wins { my $s = shift; return $s =~ /RIGHT/; }
2 function xWins(s) { /RIGHT/.test(s); }
2 def x_wins(s): re.search(r"RIGHT", s)
2 /RIGHT/.test(board.map(r => board.join("")).join("-"))
2 $s = ~/RIGHT/
2 $s = /RIGHT/
2 won = re.search(r"RIGHT", s),
2 /RIGHT/.match(s)
0 re.findall(r"RIGHT", "-".join(["".join(map(str, r)) for r in board])) != []
2 s[/RIGHT/]
2 /RIGHT/.test(s) ? false : true
2 /222|2...2...2/.test(s) ? 2 : /RIGHT/.test(s)
END

# A refusal names its cause, and what to do instead.
while IFS=$'\t' read -r cause line; do
    exits 2 ttt grade "${line//RIGHT/"$right"}"
    holds err "$cause"
    holds err 'bare pattern, or grade the whole program with ttt grade --run'
done <<'END'
interpolation	re.search(f"{p}{p}{p}", s)
more than one pattern	[r"111", r"1...1...1"]
flag 'v'	/RIGHT/v
flag 're.L'	re.search(r"RIGHT", s, re.I | re.L)
delimiter '~'	~RIGHT~
delimiter '“'	“RIGHT”
delimiters	$s =~ m,RIGHT,
my_re.match(…, s)	my_re.match(r"RIGHT", s)
if (…) return	if (/RIGHT/) return 1;
and ready	if (re.search(r"RIGHT", s)) and ready:
languages read '\1'	P = "(1)\1\1"
double the backslash	new RegExp("1\d1")
'{,3}'	re.search(r"1.{,3}1", s)
--separator none	/RIGHT/.test(board.flat().join(""))
END

# These have quotes or slashes, but are bare patterns.
for pattern in "(?'a'1)11" '111|/1/' 'X../X../X' '1[-/]1[-/]1' $'(?x) 111 # it\'s X\'s row\n'; do
    exits 1 ttt grade "$pattern"
    same "$(grep -c taken out)" 0
done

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
