#!/usr/bin/env bash
# Checks ttt against published answers, which are not part of the project. It is skipped unless
# TTT_DATA names a folder with these files:
#
#   reference-verdicts.tsv       Every 3x3 board in counting order, and its result, from the
#                                JavaScript solution that ttt ports
#   uci-endgames.csv             958 labelled final positions: David W. Aha, Tic-Tac-Toe Endgame,
#                                UCI Machine Learning Repository
#   exercism-cases.tsv           29 boards and their answers: Exercism, "State of Tic-Tac-Toe"
#   codejam-4x4.txt, .expected   464 grids with no wildcard, and their results: Google Code Jam
#                                2013, "Tic-Tac-Toe-Tomek"
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

[ -n "${TTT_DATA-}" ] || exit 77

for engine in regex tuned loop bitmask table shift; do
    cut -f1 "$TTT_DATA/reference-verdicts.tsv" | ttt check --engine "$engine" --format code >codes
    ttt boards | paste - codes | cmp - "$TTT_DATA/reference-verdicts.tsv"
    [ "$engine" = table ] || ttt check --engine "$engine" --size 4x4 -k 4 --format code \
        "$TTT_DATA/codejam-4x4.txt" | cmp - "$TTT_DATA/codejam-4x4.expected"
done

exits 0 ttt check --legal --summary "$TTT_DATA/uci-endgames.csv"
same "$(tail -n +2 out | xargs)" 'true 626 626 0 0 0 0 false 332 0 316 16 0 0 all 958 626 316 16 0 0'

tail -n +2 "$TTT_DATA/exercism-cases.tsv" >cases
cut -f1 cases >boards
exits 1 ttt check --legal boards
same "$(wc -l <out)" 29
same "$(sed -E 's/.*has won.*/win/; s/.*a draw/draw/; s/.*unfinished.*/ongoing/
                s/.*(X went twice|O started).*/illegal: Wrong turn order: \1/
                s/.*play went on.*/illegal: Impossible board: game should have ended after the game was won/' out)" \
    "$(cut -f2 cases)"
