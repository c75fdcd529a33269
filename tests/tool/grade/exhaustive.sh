#!/usr/bin/env bash
# Every sentence of many reports, checked on every board. And a pattern's budget at its full length.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

node "$root/tests/tool/grade/diagnoses.cjs"

exits 2 ttt grade --size 3x4 -k 3 '(?:.?){14}[34]'
holds err 'ran away'
