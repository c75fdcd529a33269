#!/usr/bin/env bash
# --marks spells the cells of both the board and the pattern, and grade's command spells them so.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

for board in 111-220-000 111/220/000 '[[1,1,1],[2,2,0],[0,0,0]]'; do
    exits 0 ttt explain --marks 2,1,0 --pattern 222 "$board"
    holds out '   O  O  O '
    holds out 'It does not match, and X has no line.'
done
exits 2 ttt explain --marks X,O,_ --pattern XXX 111-220-000

# The command draws the board that the report drew. This pattern matches nothing.
replays() {
    exits 1 ttt grade --size 2x3 -k 3 --player x --marks "$1" '(?!)'
    exits 0 bash -c "$(tail -n 1 out)"
    same "$1 $(sed -n '2,3p' out | cut -c 1-11 | xargs)" "$1 . O O (X)(X)(X)"
}
for marks in 2,1,0 O,X,. 0,1,2 R,Y,_ X,O,- 'X,O, ' 1,2,/; do
    replays "$marks"
done
for sign in - . '#' '|' ';' '"' "'" \\ '[' '{' '$' '*' %; do
    replays "$sign,O,_"
done

# Written bare, this board would be the name of a folder.
exits 1 ttt grade --size 1x2 -k 2 --player x --marks X,O,. '(?:)'
exits 0 bash -c "$(tail -n 1 out)"

# However a mark is written, --steps follows a count of it as far as it matches.
for mark in O '\x4F' '\x{4F}' '\117' '\o{117}' '\p{Lu}' '[O]'; do
    exits 0 ttt explain --marks x,O,_ --player o --steps --pattern "$mark{3}" OO_-___-xx_
    holds out "'_' at 2"
done
