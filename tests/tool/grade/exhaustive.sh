#!/usr/bin/env bash
# Every sentence of many reports, checked on every board.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

node "$root/tests/tool/grade/diagnoses.cjs"
