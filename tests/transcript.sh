#!/usr/bin/env bash
# Runs the `console` blocks of a Markdown file in an empty folder, and compares what they print.
# A command starts with "$ " and goes on with "> "; a status other than 0 shows as "[exit N]".
# With --update it rewrites the file instead.
set -u
file=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/folder"

command='' commands=0 in_block=''
run_command() {
    [ -n "$command" ] || return 0
    (cd "$work/folder" && bash -o pipefail -c "$command" </dev/null 2>&1) || echo "[exit $?]"
    command='' commands=$((commands + 1))
}

while IFS= read -r line; do
    case $in_block:$line in
    ':```console') in_block=yes ;;
    :*) ;;
    'yes:$ '*) run_command && command=${line#'$ '} ;;
    'yes:> '*) command+=$'\n'${line#'> '} ;;
    'yes:```') run_command && in_block='' ;;
    *) continue ;;
    esac
    printf '%s\n' "$line"
done <"$file" >"$work/actual"

if [ "$commands" = 0 ]; then
    echo "$1 has no commands to run"
    exit 1
elif [ "${2-}" = --update ]; then
    cp "$work/actual" "$file"
else
    diff -u "$file" "$work/actual"
fi
