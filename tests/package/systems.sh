#!/usr/bin/env bash
# Usage: systems.sh TOOLS. Builds the library and the command with warnings as errors: by the newest
# compilers, and against the headers and C libraries of other systems. `./dev verify systems` puts
# those compilers, zig and PCRE2 in the folder TOOLS.
tools=$(realpath "$1")
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"

# build NAME CMAKE_OPTION...
build() {
    {
        cmake -S "$root" -B "$1" -DTTT_STRICT=ON "${@:2}" && cmake --build "$1" -j "$(nproc)"
    } >log 2>&1 || { cat log >&2 && fail "ttt does not build for $1"; }
    echo "systems: built for $1"
}

for compiler in gcc clang; do
    build $compiler -DCMAKE_C_COMPILER="$tools/bin/$compiler" -DCMAKE_PREFIX_PATH="$tools"
    same "$($compiler/ttt boards | $compiler/ttt compare --engine shift | grep -c 'engines agree')" 1
done

# PCRE2 is not to be had for the other systems, so they link with empty functions of its names.
mkdir include
cp "$tools/include/pcre2.h" include
nm -D "$tools/lib/libpcre2-8.so" | grep -o 'pcre2_\w*' | sed 's/.*/void &(void) {}/' >pcre2.c
printf '#!/bin/sh\nexec "%s" ar "$@"\n' "$tools/bin/zig" >zig-ar
chmod +x zig-ar
export ZIG_GLOBAL_CACHE_DIR=$work/cache ZIG_LOCAL_CACHE_DIR=$work/cache

# cross TARGET SYSTEM: by zig's name for it, and CMake's.
cross() {
    "$tools/bin/zig" cc -target "$1" -c pcre2.c -o "$1.o"
    ./zig-ar rcs "$1.a" "$1.o"
    build "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$tools/bin/zig;cc;-target;$1" \
        -DCMAKE_AR="$work/zig-ar" -DCMAKE_RANLIB=/bin/true -DCMAKE_INSTALL_NAME_TOOL=/bin/true \
        -DTTT_PCRE2_INCLUDE_DIR="$work/include" -DTTT_PCRE2_LIBRARY="$work/$1.a"
}
cross aarch64-macos Darwin
cross x86_64-freebsd FreeBSD
cross x86_64-netbsd NetBSD
cross x86_64-linux-musl Linux

# This much runs without PCRE2. musl's getopt_long takes a lone dash for the end of the flags.
exits 0 x86_64-linux-musl/ttt check - --help
holds out 'Usage: ttt check'

# grade writes an adapter to a pipe that nobody reads yet. On the BSDs, 8 KiB would block for ever.
same "$(find "$root/src/adapters" -type f -size +8191c)" ''
