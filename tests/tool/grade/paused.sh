#!/usr/bin/env bash
# Time for which ttt is paused is not a pattern's, and not a checker's.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

checker='ttt check --format code'
ttt grade --timeout 4 --run 'touch started; until [ -e resumed ]; do sleep 0.1; done; '"$checker" >checker.out &
graders=($!)
until [ -e started ]; do sleep 0.1; done
ttt grade '111|1...1...1|1....1....1|1..1..1|(?:.?){7}[34]' >pattern.out &
graders+=($!)

# The pattern's budget has begun once ttt has run for 50 ms, which is 5 ticks. It needs far longer.
while [ "$(cut -d ' ' -f 14 /proc/$!/stat)" -lt 5 ]; do sleep 0.01; done
kill -STOP "${graders[@]}"
same "$(cat checker.out pattern.out)" ''
sleep 4.5
kill -CONT "${graders[@]}"
touch resumed
wait
holds checker.out 'right on every one'
holds pattern.out 'right on every one'
