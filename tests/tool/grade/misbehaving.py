"""A checker that is right, but misbehaves in the way that its argument names."""
import json
import os
import re
import subprocess
import sys
import time

misdeed = sys.argv[1]
if misdeed in ("child", "daemon"):
    subprocess.Popen(["sleep", sys.argv[2]], start_new_session=misdeed == "daemon")

for count, line in enumerate(sys.stdin.readlines() if misdeed == "reads-all" else sys.stdin):
    if count == 5:
        sys.stdout.flush()
        if misdeed == "crash":
            raise IndexError("board five \033[2J")
        if misdeed == "stops":
            os._exit(0)
        if misdeed == "hangs":
            time.sleep(999)
        while misdeed == "endless-line":
            sys.stdout.write("x" * 999)
        while misdeed == "endless-errors":
            print("x" * 999, end="", file=sys.stderr, flush=True)
            time.sleep(0.01)
    flat = "-".join("".join(map(str, row)) for row in json.loads(line))
    won = [p for p in "21" if re.search("111|1...1...1|1....1....1|1..1..1".replace("1", p), flat)]
    print(won[0] if won else -1 if "0" in flat else 0)

sys.stdout.flush()
while misdeed == "floods":
    print(1)
if misdeed == "lingers":
    time.sleep(999)
sys.exit(misdeed == "fails")
