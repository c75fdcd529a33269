# shellcheck shell=bash
# What the tests of compare share.
# shellcheck source=tests/support.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support.sh"

# The real ttt checks a rival on fewer boards if the machine is busy. So here `ttt` is a build that
# never hurries, and the tests of slow rivals call `ttt-hurried`, which is the real one.
mkdir bin
ln -s "$(command -v ttt)" bin/ttt-hurried
ln -s "$(command -v ttt-patient)" bin/ttt
PATH=$work/bin:$PATH

json() { jq -c "$1" out | xargs; }

# library NAME: builds the C on stdin.
library() { cc -shared -fPIC -O2 -x c - -o "$1"; }

# Leaves the text of the chart that is in `out` in the file `texts`, and fails if it is not XML.
texts() { python3 -c 'import sys, xml.etree.ElementTree as x; print(*x.parse("out").getroot().itertext())' >texts; }

# A rival for any size. Unless EDGES is 1, it steps through the cells as if the rows had no ends.
cat >check.c <<'END'
int check(const int *cells, int rows, int columns, int k)
{
    int winner = 0, full = 1, steps[] = {1, columns, columns + 1, columns - 1}, right[] = {1, 0, 1, -1};
    for (int i = 0; i < rows * columns * 4; i++) {
        int cell = i / 4, run = 1, last = cell % columns + (k - 1) * right[i % 4];
        full &= cells[cell] != 0;
        if (!cells[cell] || cell + (k - 1) * steps[i % 4] >= rows * columns || (EDGES && (last < 0 || last >= columns)))
            continue;
        while (run < k && cells[cell + run * steps[i % 4]] == cells[cell])
            run++;
        winner = run == k ? cells[cell] : winner;
    }
    return winner ? winner : full - 1;
}
END
