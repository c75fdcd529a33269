#!/usr/bin/env bash
# C files, of which the compiler and its sanitizers are the witnesses.
# shellcheck source=tests/support.sh
. "$(dirname "$0")/../../support.sh"

example docs/compare.md c >right.c

# graded '[PASSED,WRONG,MISSING]' WORDS SED [FLAG]...: the right file, after that edit.
graded() {
    sed "$3" right.c >edited.c
    ttt grade --legal --format json "${@:4}" edited.c >out || true
    same "$(jq -c '[.passed, .wrong, .missing]' out) $3" "$1 $3"
    jq -r '.reasons[], .call' out | holds - "$2"
}
passes() { graded '[true,0,0]' '((int[3][3])' "$@"; }
fails() { graded '[false,0,5478]' "$@"; }

passes '1i int remove(int cell) { return cell; } int getline(void) { return 0; } void read(void) {} void write(void) {}'
passes 's/^int is_solved/inline &/'
passes 's/full = 1/full = one/; 1i int one; __attribute__((constructor)) void set_up(void) { one = 1; }'
passes '1i typedef enum { false, true } bool;'
passes '1i void main(void) { return 0; }'
passes '1i main() { puts("no header"); }'
passes '1i void *malloc(unsigned long);
s/int full = 1;/& malloc(9);/'
passes 's/is_solved/isSolved/; 1i int is_solved;'

# A missing return fails the file, and its answers are still counted.
no_return='s/return full ? 0 : -1;/if (full) return 0; if (!full) return -1;/'
graded '[false,0,0]' 'edited.c:14:1: ' "$no_return"
graded '[false,0,0]' 'return-type' "$no_return; s/^int is_solved/static inline &/"
graded '[false,0,0]' 'edited.c:15:1: ' "$no_return; 1i void main(void) { return 0; }"
graded '[false,16,0]' 'return-type' "${no_return/return 0/return -1}"
exits 1 ttt grade --legal edited.c
holds out 'can end without returning a value'

# A count that was never set to 0.
graded '[false,16,0]' 'a draw unfinished' 's/int full = 1/int gaps/; s/full = 0/gaps++/; s/return full/return !gaps/'

outside='read outside the board, or outside another array, on line'
fails "$outside 7." 's/i < 3/i <= 3/'
fails "$outside 5." 's/full = 1/full = 1 + 0 * *(volatile int *)b[-1]/'
fails "$outside 6." 's/i < 3;/i < 3 \&\& b[0][i + 1] < 3;/'
fails 'on line 5: division by zero' 's/full = 1/full = 1 \/ b[0][0]/'
fails ': stack-overflow' 's/full = 1/full = is_solved(b)/'
fails "$outside 1." '1i int f(const char *s) { return s[10]; }' --function f --separator none
fails "$outside 1." '1i int f(char **s) { return s[2][4]; }' --function f --form strings
fails "$outside 1." '1i int f(char **s) { return !s[3]; }' --function f --form strings
fails "$outside 2." '1i #include <string.h>\nint f(char *s) { return strlen(s); }' --function f --form flat --marks X,O,.

# What it printed is shown, and a sanitizer's pages of detail are not.
for crash in 'b[-1][0]' 'is_solved((void *)8)' '(__builtin_abort(), 0)'; do
    fails 'is: so far' "s/full = 1;/full = b == (void *)8 ? 0 : (printf(\"so far\"), $crash);/; 1i #include <stdio.h>"
    same "$(jq -r .stderr out)" 'so far'
done

# On macOS the sanitizers abort by default, as this makes them do.
fails "$outside 6." 's/full = 1/full = 1 + 0 * *(volatile int *)b[-1]/
1i __attribute__((visibility("default"))) const char *__asan_default_options(void) { return "abort_on_error=1"; }'

fails 'does not compile: edited.c:13:' '14d'
same "$(grep -c 'ttt_\|stdin' out)" 0
fails 'does not compile: edited.c:5:16: ' 's/full = 1/full = x/'
fails 'undefined reference' 's/full = 1/full = helper()/; 1i int helper(void);'

# The function is never guessed.
helper='1i int check(const int *cells, int a, int b, int c) { return cells[a] == cells[b] + c; }'
for other in 'int is_solved(int **b)' 'int is_solved(int *b, int n)' 'int is_solved(char b[3][3])' 'int is_solved()' \
    'void is_solved(int b[3][3])'; do
    fails 'is_solved does not take this board' "s/is_solved/judge/; 14a $other { for (;;); }
$helper"
done
fails 'both is_solved and isSolved' '14a int isSolved(int b[3][3]) { return 0; }'
holds out --function
passes '14a int isSolved(int b[3][3]) { return 0; }' --function is_solved
fails 'no function called is_solved' 's/is_solved/judge/; 1i int check(int cell) { return cell; }'
holds out --function

# A compiler with no sanitizers is not the learner's mistake.
mkdir bin
printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec %s "$@"\n' "$(command -v cc)" >bin/cc
chmod +x bin/cc
PATH=$work/bin:$PATH exits 2 ttt grade right.c
holds err 'sanitizers. On Debian, install'

# Apple's linker has words of its own for a missing function.
cat >bin/cc <<END
#!/bin/sh
case "\$*" in *-xnone*learner.o*)
    printf '%s\\n' 'Undefined symbols for architecture arm64:' '  "_helper", referenced from:' \\
        '      _is_solved in learner.o' 'clang: error: linker command failed with exit code 1' >&2
    exit 1
esac
exec $(command -v cc) "\$@"
END
PATH=$work/bin:$PATH fails "undefined reference to 'helper'" ''
