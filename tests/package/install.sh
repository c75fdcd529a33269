#!/usr/bin/env bash
# Builds, installs and packages as a user would, and uses each result from outside the checkout.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../support.sh"
user=$root/tests/package/user.c
strict=(-Wall -Wextra -Wpedantic -Werror)
export CMAKE_BUILD_PARALLEL_LEVEL=4

step() { echo "install: $1"; }

# A copy of the sources in a repository of its own, which is gone before the moved trees are used.
mkdir source
cp -R "$root"/{CMakeLists.txt,docs,include,src} source
git -C source init -q -b main
git -C source add .
git -C source -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy

# with_cmake NAME LINES [OPTION]...: builds and runs a project that gets ttt::ttt from those lines.
with_cmake() {
    mkdir "$1"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(user C)' 'enable_testing()' "$2" \
        "add_executable(user \"$user\")" 'target_link_libraries(user PRIVATE ttt::ttt)' \
        'install(TARGETS user)' >"$1/CMakeLists.txt"
    exits 0 cmake -S "$1" -B "$1/build" "${@:3}"
    exits 0 cmake --build "$1/build"
    same "$("$1/build/user")" '-1 1'
    exits 0 ctest --test-dir "$1/build" -N
    holds out 'Total Tests: 0'
}

# with_pkg_config PREFIX COMPILER [OPTION]...: builds `program` against the library in a prefix.
with_pkg_config() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$1" -name ttt.pc)") pkg-config --cflags --libs ttt)
    "${@:2}" "${strict[@]}" -x none "${flags[@]}" -o program
}

step 'add_subdirectory, and FetchContent from a git URL'
with_cmake nested "add_subdirectory(\"$work/source\" ttt)"
with_cmake fetched "$(example docs/library.md cmake |
    sed -E "s|/path/to/ttt|file://$work/source|; s/[0-9a-f]{40}/$(git -C source rev-parse HEAD)/; /^target_link/d")"

# optimisation FOLDER: the last -O that ttt's files get, and that the host's get.
optimisation() {
    for target in ttt/CMakeFiles/ttt-objects CMakeFiles/user; do
        grep -oE ' -O.' "$1/$target.dir/flags.make" | tail -n 1 | grep . || echo none
    done | xargs
}
same "$(optimisation nested/build)" '-O3 none'
for choice in '-DCMAKE_BUILD_TYPE=Debug none none' '-DCMAKE_C_FLAGS=-O1 -O1 -O1' '-DCMAKE_C_FLAGS=-g -O3 none'; do
    exits 0 cmake -S nested -B chosen "${choice%% *}"
    same "$(optimisation chosen)" "${choice#* }"
    rm -r chosen
done
for game in nested fetched; do
    exits 0 cmake --install $game/build --prefix "$work/$game/installed"
    rm -rf $game/build
    same "$(cd $game/installed && find . -type f) $($game/installed/bin/user)" './bin/user -1 1'
done
with_cmake nested-shared "add_compile_options(-O3 -O0)
add_subdirectory(\"$work/source\" ttt)" -DBUILD_SHARED_LIBS=ON
same "$(optimisation nested-shared/build)" '-O0 -O0'
readelf -d nested-shared/build/user | holds - libttt.so.1

step 'the library alone, with none of the files of the command'
mkdir -p alone/src
cp -R source/{CMakeLists.txt,include} alone
cp -R source/src/{is_solved.c,board,engines,package} alone/src
exits 0 cmake -S alone -B alone/build -DTTT_COMMAND=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_INSTALL_LIBDIR=lib
exits 0 cmake --build alone/build
exits 0 cmake --install alone/build --prefix "$work/alone/installed"
same "$(cd alone/installed && echo *)" 'include lib'
with_cmake from-alone 'find_package(ttt 1.0 REQUIRED)' -DCMAKE_PREFIX_PATH="$work/alone/installed"

step 'a PCRE2 that is too old'
mkdir old
printf '#define PCRE2_%s\n' 'MAJOR   10' 'MINOR   30' >old/pcre2.h
exits 1 cmake -S source -B old/build -DTTT_PCRE2_INCLUDE_DIR="$work/old"
holds <(xargs <err) "ttt needs PCRE2 10.31 or later, but $work/old has 10.30"

step 'the recipes ask for optimisation'
same "$(grep -hE '(^|`)cc ' "$root"/{README.md,docs/library.md} | grep -vc 'cc -O2 ')" 0

step 'the port alone, as two files'
mkdir -p two-files/ttt
cp source/src/is_solved.c two-files
cp source/include/ttt/ttt.h two-files/ttt
example README.md c >two-files/game.c
(cd two-files && cc -O2 game.c is_solved.c -I. -lpcre2-8 -o ../program)
same "$(./program)" -1
cat >two-files/checker.c <<'END'
#include <stdio.h>
#include <ttt/ttt.h>
int main(void)
{
    for (int b[3][3], n = 0; scanf("%*[^0-9]%d", &b[n / 3][n % 3]) == 1; n = (n + 1) % 9) {
        if (n == 8)
            printf("%d\n", ttt_is_solved(b));
    }
}
END
cc "${strict[@]}" -std=c11 two-files/{checker,is_solved}.c -Itwo-files -lpcre2-8 -o port

step 'the sources copied in'
(cd source && cc -O2 "$user" src/*.c src/board/*.c src/engines/*.c -Iinclude -Isrc -lpcre2-8 -o ../program)
same "$(./program)" '-1 1'

# A stand-in for a prefix such as conda's. As in PCRE2's own CMake package, PCRE2::8BIT is an alias.
mkdir -p other/{cmake,include}
printf '%s\n' 'add_library(pcre2::pcre2-8-shared INTERFACE IMPORTED)' \
    'set_property(TARGET pcre2::pcre2-8-shared PROPERTY INTERFACE_LINK_LIBRARIES pcre2-8)' \
    "set_property(TARGET pcre2::pcre2-8-shared PROPERTY INTERFACE_INCLUDE_DIRECTORIES $work/other/include)" \
    'add_library(PCRE2::8BIT ALIAS pcre2::pcre2-8-shared)' >other/cmake/pcre2-config.cmake

step 'a plain build, installed shared and static, and a package'
exits 0 cmake -S source -B build -DCMAKE_INSTALL_LIBDIR=lib
exits 0 cmake --build build
same "$(build/ttt check --format code 112-212-021)" 1
exits 0 build/ttt grade --run ./port
holds out 'all 19,683 boards'
nm -D build/ttt | holds - ' open64' # which on a 32-bit system takes files of over 2 GiB
holds build/CMakeCache.txt CMAKE_BUILD_TYPE:STRING=Release
exits 0 cmake --install build --prefix "$work/before"
mv before shared
(cd build && exits 0 cpack)
mv build/ttt_*.deb ttt.deb
exits 0 cmake -B build -S source -DBUILD_SHARED_LIBS=OFF -DPCRE2_DIR="$work/other/cmake"
holds build/CMakeFiles/ttt-objects.dir/flags.make "$work/other/include"
exits 0 cmake --build build
same "$(build/ttt check --format code 112-212-021)" 1
exits 0 cmake --install build --prefix "$work/before"
mv before static
rm -rf build source
dpkg-deb -x ttt.deb package
same "$(dpkg-deb -f ttt.deb Depends | sed -E 's/ \([^)]*\)//g')" 'libc6, libpcre2-8-0'
same "$(lintian ttt.deb 2>&1 | grep '^E:')" 'E: ttt: no-copyright-file'
same "$(readelf -d package/usr/bin/ttt package/usr/lib/libttt.so | grep -c PATH)" 0
dpkg-deb --control ttt.deb control
same "$(cd control && echo *)" 'control md5sums shlibs triggers' # no script calls ldconfig
same "$(cat control/shlibs)" "libttt 1 ttt (>= $(dpkg-deb -f ttt.deb Version))"

step 'the package, found through PATH where /bin and /lib are links into /usr'
ln -s usr/bin usr/lib package
PATH=$work/package/bin:$PATH with_cmake through-links 'find_package(ttt 1.0 REQUIRED)'
holds through-links/build/CMakeCache.txt "ttt_DIR:PATH=$work/package/lib/cmake/ttt"

for prefix in shared static package/usr; do
    step "the tree in $prefix/, through find_package and pkg-config"
    same "$("$prefix/bin/ttt" check --format code 112-212-021)" 1
    with_cmake "from-${prefix%/*}" 'find_package(ttt 1.0 REQUIRED)' -DCMAKE_PREFIX_PATH="$work/$prefix"
    with_pkg_config "$prefix" cc "$user"
    same "$(LD_LIBRARY_PATH=$prefix/lib ./program)" '-1 1'
    same "$prefix $(readelf -d program | grep -c 'libttt\.so\.1\]')" "$prefix $([ $prefix = static ] && echo 0 || echo 1)"
done
with_pkg_config static cc -static "$user"
same "$(./program)" '-1 1'

step 'without PCRE2, the static package is not found'
mkdir optional
# shellcheck disable=SC2016 # CMake's own dollar
printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(user C)' 'find_package(ttt)' \
    'message(STATUS "found: ${ttt_FOUND}")' >optional/CMakeLists.txt
exits 0 cmake -S optional -B optional/build -Dttt_DIR="$work/static/lib/cmake/ttt" \
    -DCMAKE_FIND_ROOT_PATH="$work/nowhere" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,PACKAGE}=ONLY
holds out 'found: 0'
holds err 'ttt needs PCRE2'

step 'C11 and C++, with both compilers'
export LD_LIBRARY_PATH=$work/shared/lib
for compiler in 'gcc -std=c11' 'clang -std=c11' 'g++ -x c++' 'clang++ -x c++'; do
    # shellcheck disable=SC2086 # a compiler and its options
    with_pkg_config shared $compiler "$user"
    same "$(./program)" '-1 1'
done

step 'a stack of 64 KiB, and loading and unloading'
with_pkg_config shared cc "$root/tests/package/stack_and_unloading.c" -pthread
same "$(./program)" '0 wrong'
cc -DLOADER -Ishared/include "$root/tests/package/stack_and_unloading.c" -ldl -o program
same "$(./program)" '0 pages more'

step 'the released interface, and nothing else, is exported'
with_pkg_config shared cc "$root/tests/package/released.c" "$user"
same "$(nm -D --defined-only shared/lib/libttt.so.1 | awk '{ print $3 }' | sort)" \
    "$(sed -nE 's/^[a-z].*\b(ttt_[a-z_]+)\)?\(.*/\1/p' "$root/tests/package/released.c" | sort)"
same "$(nm -g --defined-only static/lib/libttt.a | awk 'NF == 3 && $3 !~ /^ttt_/')" ''

step "the manual's programs"
example README.md c >readme.c
with_pkg_config shared cc readme.c
same "$(./program)" -1
example docs/library.md c 1 >noughts.c
with_pkg_config shared cc noughts.c
same "$(echo 5 1 3 2 7 | ./program)" 'X has won'
example docs/library.md c 2 >connect_four.c
with_pkg_config shared cc connect_four.c
same "$(echo 4 5 5 6 6 7 6 7 7 1 7 | ./program)" 'R has won'
example docs/library.md c 3 >many.c
with_pkg_config shared cc many.c
same "$(./program | paste -sd ,)" 'X has won,unfinished,a draw'
example docs/library.md python >example.py
same "$(/usr/bin/python3 example.py)" "$(example docs/library.md text)"
for wrong in 'boards.astype(np.int64)' 'boards[::2]'; do
    { cat example.py && echo "judge($wrong)"; } | exits 1 /usr/bin/python3 -
    holds err ArgumentError
done

step 'the manual page has every command and flag'
mandoc -T lint -W warning shared/share/man/man1/ttt.1
mandoc -T ascii shared/share/man/man1/ttt.1 | sed 's/.\x08//g' >page
for command in $(shared/bin/ttt --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\).*/\1/p'); do
    holds page "ttt $command"
    for flag in $(shared/bin/ttt "$command" --help | grep -oE '^  -[-a-z]+'); do
        holds page "$flag"
    done
done
