#!/usr/bin/env bash
# Time for which ttt is paused is not a pattern's, and not a checker's.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

checker='ttt check --format code'
ttt grade --timeout 4 --run 'touch started; until [ -e resumed ]; do sleep 0.1; done; '"$checker" >checker.out &
graders=($!)
ttt grade --size 3x4 -k 3 '111|1....1....1|1.....1.....1|1...1...1|.?.?3' >pattern.out &
graders+=($!)
until [ -e started ]; do sleep 0.1; done
kill -STOP "${graders[@]}"
sleep 4.5
kill -CONT "${graders[@]}"
touch resumed
wait
holds checker.out 'right on every one'
holds pattern.out 'right on every one'
