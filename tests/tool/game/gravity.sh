#!/usr/bin/env bash
# --gravity: every board that is made up comes from a game in which discs fall.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

checked() {
    python3 "$root/tests/tool/game/gravity.py" "$@"
}

# The numbers of Connect Four positions on small boards, as John Tromp has published them.
same "$(ttt boards --size 4x3 -k 4 --gravity | wc -l)" 6000
same "$(ttt boards --size 3x4 -k 4 --gravity | wc -l)" 12031
ttt boards --size 6x7 -k 4 --gravity --first o --random 500 --format json | checked 6 7 4 2 >/dev/null

# A right checker that takes a full top row for a draw. It needs discs to fall.
cat >top_row.sh <<'END'
cat >given
ttt check --format code --size 6x7 -k 4 given | paste - given | sed 's/^-1\t\[\[[12,]*\].*/0/' | cut -f 1
END
four=(--size 6x7 -k 4)
exits 1 ttt grade "${four[@]}" --legal --run 'sh top_row.sh'
holds out 'add --gravity'
exits 0 ttt grade "${four[@]}" --gravity --run 'sh top_row.sh'

# Examples are shrunk, and still fall. This pattern lacks the anti-diagonal, which takes 11 discs.
exits 1 ttt grade "${four[@]}" --gravity --format json '1111|1(.{7}1){3}|1(.{8}1){3}'
same "$(jq -r '.example | gsub("[0-]"; "") | length' out)" 11
jq -c '.example / "-" | map(. / "" | map(tonumber))' out | checked 6 7 4 1 >/dev/null

# compare shows a rival no floating disc, even while it shrinks the example.
cc -x c - -shared -fPIC -o rival.so <<'END'
#include <stdlib.h>
int check(const int *cells, int rows, int columns, int k)
{
    for (int i = 0; i < (rows - 1) * columns; i++)
        if (cells[i] && !cells[i + columns])
            abort();
    return -1;
}
END
exits 1 ttt compare "${four[@]}" --gravity --random 200 --with ./rival.so
holds out 'The smallest is'
same "$(grep -c crashed out)" 0

# A file's floating boards are left out, and `check` does not judge gravity.
printf '%s\n' '100-000-000 2' '000-000-100 -1' >answers
exits 0 ttt grade --gravity --answers answers --format json
same "$(jq -c '[.boards, .missing + 1]' out)" "[1,$(ttt boards --gravity | wc -l)]"
exits 0 ttt check --legal 100-000-000
exits 2 ttt check --gravity 100-000-000
