#!/usr/bin/env bash
# Pipes, terminals, and reads and writes that fail.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

# drive OPTIONS 'TEXT ANSWER'...: each answer must be out before the next text goes in.
drive() {
    local options pair answer
    read -ra options <<<"$1"
    coproc ttt check --format code "${options[@]}" 2>/dev/null
    for pair in "${@:2}"; do
        printf '%b' "${pair% *}" >&"${COPROC[1]}"
        read -r -t 30 answer <&"${COPROC[0]}"
        same "$answer" "${pair##* }"
    done
    kill "$COPROC_PID"
    wait || true
}

# A plain board on one line is answered at once, and a grid at the empty line after it.
drive '' '112-212-021\n 1' '001-012-210\r -1' '\n[[2,2,2],[1,1,0],[1,0,0]]\n 2' 'XOX\nXOO\nOXX\n\n 0' \
    '001-012-21\n\n error' '|X|O|X|\n|X|O|O|\n|O|X|X|\n\n 0' '[\n[[1,1,2],[2,1,2],[0,2,1]],\n 1'
for first in XXOOXO.OX XXO/OXO/_OX '[[1,1,2],[2,1,2],[0,2,1]]' x,x,o,o,x,o,b,o,x 'Games\n112212021,won'; do
    drive '' "$first\n 1"
done
drive '' 'XXOOXO_OX\n 1' '_________\n -1' '112-212-021\n 1' '001-012-21\n error'
drive '--input line' '---------\n -1' 'XXO\n error' '\n error' '[[0,0,1],\n error' '112-212-021\n 1'

# A pause changes nothing. Each text is sent with one at its colon.
with_a_pause() {
    printf '%b' "${1/:/}" >whole
    ttt check --format json <whole >wanted 2>&1 || true
    { printf '%b' "${1%:*}" && sleep 1.2 && printf '%b' "${1#*:}"; } | ttt check --format json 2>&1 |
        cmp - wanted
}
row='   |   |   \n X |   |   \n   |   |   \n'
for text in '_________\n:XXO\nOXO\n.OX\n' ',,,,,,,,\n:x,x,o,o,x,o,b,o,x\n' '---\n-OX\nOXO\n:XXO\n' \
    "$row:---+---+---\n$row---+---+---\n$row"; do
    touch whole
    aside with_a_pause "$text"
done
gather

# It does not feed on its own output.
echo 001-012-210 >own
for command in 'ttt check 112-212-021 own >>own' 'ttt check <own >>own'; do
    exits 2 sh -c "ulimit -f 99; $command"
    holds err 'is also the output'
    same "$(cat own)" 001-012-210
done

# A full disk, and a pipe that closes while the input is endless.
for command in 'check 001-012-210' boards pattern 'explain 001-012-210' 'grade 111' lesson --help; do
    exits 2 sh -c "ttt $command >/dev/full"
    holds err 'No space left on device'
done
for command in 'yes 001-012-210 | ttt check' 'ttt boards --random 999999999999'; do
    exits 0 bash -c "$command | head -n 1; echo \${PIPESTATUS[-2]}"
    same "$(tail -n 1 out) $(grep -c ttt err)" '2 0'
done

# A file that cannot be read is an error, and the next is still judged.
mkdir folder
ln -s nowhere dangling
exits 2 ttt check --format code folder dangling 112-212-021
same "$(xargs <out)" 'error error 1'
holds err 'folder: cannot read it: Is a directory'
holds err 'dangling: cannot read it: No such file'

# A file has priority over a board of the same name.
echo 222-110-100 >111-220-000
same "$(ttt check --format code 111-220-000)" 2

# A failed `lesson -o` leaves the old file whole, and nothing else behind.
echo precious >folder/page.html
exits 2 bash -c 'ulimit -f 8; ttt lesson -o folder/page.html'
holds err 'File too large'
same "$(ls -A folder) $(cat folder/page.html)" 'page.html precious'
exits 2 ttt lesson -o nowhere/page.html
exits 2 ttt lesson -o folder
chmod 640 folder/page.html
ln -s folder/page.html link
ttt lesson -o link
ttt lesson -o new.html
ttt lesson | cmp - new.html
ttt lesson -o /dev/stdout | cmp - folder/page.html
same "$(stat -c %a folder/page.html) $(readlink link)" '640 folder/page.html'

ln -s later.html folder/early
exits 2 bash -c 'ulimit -f 8; ttt lesson -o folder/early'
same "$(find folder -name later.html)" ''
ttt lesson -o folder/early
cmp folder/later.html new.html
same "$(readlink folder/early)" later.html

# Colour and progress appear on a terminal alone.
on_terminal() { TERM=xterm script -qec "$1" /dev/null </dev/null; }
exits 0 on_terminal 'NO_COLOR= ttt check 112-212-021'
holds out $'\e[1;33mX has won\e[0m'
exits 0 on_terminal 'NO_COLOR=1 ttt check 112-212-021'
same "$(cat out)" $'112-212-021  X has won on the diagonal\r'
slowly='{ ttt boards; sleep 1.3; ttt boards; } | ttt check --summary'
exits 0 on_terminal "$slowly"
holds out 'boards so far'
exits 0 on_terminal "export TERM=dumb; $slowly; ttt check 112-212-021"
same "$(grep -c $'\e' out)" 0
exits 0 sh -c "$slowly"
same "$(cat err)" ''
exits 2 on_terminal 'ttt lesson'

for command in '' check pattern boards compare explain grade lesson; do
    exits 0 ttt $command --help
    holds out Example
    same "$(awk 'length > 79' out)" ''
done
