# Labels: "library" and "threads" pick tests for Valgrind and ThreadSanitizer; "capped" marks those
# that limit memory, which no sanitizer can run under; "exhaustive" marks those that `./dev test`
# leaves to `./dev verify`. A test that exits with 77 was skipped.
find_library(CMOCKA cmocka REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  $<$<BOOL:${TTT_STRICT}>:-Werror>)

function(add_c_test name)
  string(REPLACE "/" "-" target "test-${name}")
  add_executable(${target} ${name}_test.c)
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE ttt-parts ttt-objects ${CMOCKA})
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES LABELS "${ARGN}" TIMEOUT 900)
endfunction()

add_c_test(library/calls library)
add_c_test(library/failures library)
add_c_test(library/threads library threads)
add_c_test(board/coding library)
add_c_test(board/turn library)
add_c_test(engines/engines library)
add_c_test(tool/game/sample)
add_test(NAME tool/game/sample-exhaustive COMMAND test-tool-game-sample --exhaustive)
add_c_test(tool/input/records)
add_c_test(tool/input/round_trip)
add_c_test(tool/input/tables)
add_c_test(tool/pattern/matching)
target_link_options(test-tool-pattern-matching PRIVATE LINKER:--wrap=pcre2_jit_compile_8)
target_link_options(test-library-failures PRIVATE
  LINKER:--wrap=malloc,--wrap=pcre2_compile_8,--wrap=pcre2_jit_compile_8,--wrap=pcre2_match_8
  LINKER:--wrap=pcre2_jit_match_8)

# The engines and the codings again, without vector instructions.
add_library(ttt-portable OBJECT ${library_sources})
target_compile_definitions(ttt-portable PRIVATE TTT_PORTABLE)
target_link_libraries(ttt-portable PRIVATE ttt-objects)
foreach(name engines/engines board/coding)
  string(REPLACE "/" "-" target "test-portable-${name}")
  add_executable(${target} ${name}_test.c)
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE ttt-parts ttt-portable ${CMOCKA})
  add_test(NAME ${name}-portable COMMAND ${target})
  set_tests_properties(${name}-portable PROPERTIES LABELS library)
endforeach()

# The program again, with an engine that is wrong, for `compare` to catch.
add_executable(ttt-wrong-engine ../src/tool/main.c tool/wrong_engine.c)
target_link_libraries(ttt-wrong-engine PRIVATE ttt-parts ttt-objects)
target_link_options(ttt-wrong-engine PRIVATE LINKER:--wrap=ttt_check_many)

# And again, with less patience for a pattern that runs away.
add_executable(ttt-short-budget ../src/tool/main.c ../src/tool/pattern/matching.c)
target_compile_definitions(ttt-short-budget PRIVATE BUDGET_SECONDS=0.2)
target_link_libraries(ttt-short-budget PRIVATE ttt-parts ttt-objects)

# And with all the time that it needs to check a rival, however busy the machine is.
add_executable(ttt-patient ../src/tool/main.c ../src/tool/compare/rival.c)
target_compile_definitions(ttt-patient PRIVATE MAIN_SECONDS=600.0)
target_link_libraries(ttt-patient PRIVATE ttt-parts ttt-objects)

add_executable(without-jit tool/without_jit.c)

# The commands' tests are scripts, and transcripts of what they print. So are the manual's examples.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tool/*.sh tool/*/*.sh)
list(FILTER scripts EXCLUDE REGEX "/support.sh$")
file(GLOB transcripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tool/*.md tool/*/*.md
  ../README.md ../docs/how-it-works.md ../docs/input.md ../docs/commands.md ../docs/teaching.md
  ../docs/grading.md)
foreach(test IN LISTS scripts transcripts)
  string(REPLACE "../" "" name ${test})
  set(runner "")
  if(test IN_LIST transcripts)
    set(runner ${CMAKE_CURRENT_SOURCE_DIR}/transcript.sh)
  endif()
  add_test(NAME ${name} COMMAND bash ${runner} ${CMAKE_CURRENT_SOURCE_DIR}/${test})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
    ENVIRONMENT "PATH=${PROJECT_BINARY_DIR}:${CMAKE_CURRENT_BINARY_DIR}:$ENV{PATH}")
endforeach()
set_tests_properties(tool/limits.sh PROPERTIES LABELS capped)
set_tests_properties(tool/game/sample-exhaustive tool/game/exhaustive.sh tool/grade/exhaustive.sh
  PROPERTIES LABELS exhaustive TIMEOUT 900)
set_tests_properties(tool/limits_exhaustive.sh PROPERTIES LABELS "capped;exhaustive")
# The longest start first, so that the others fill the time in which they sleep.
set_tests_properties(tool/limits.sh tool/system.sh tool/grade/checkers.sh tool/grade/paused.sh
  tool/compare/compare.sh tool/compare/broken_rivals.sh PROPERTIES COST 100)

add_executable(bench EXCLUDE_FROM_ALL bench/bench.c)
add_executable(bench-calls EXCLUDE_FROM_ALL bench/calls.c bench/bitboard.c)
add_executable(bench-search EXCLUDE_FROM_ALL bench/search.c)
foreach(target bench bench-calls bench-search)
  target_link_libraries(${target} PRIVATE ttt-parts ttt-objects)
endforeach()

if(CMAKE_C_FLAGS MATCHES fuzzer-no-link)
  target_compile_definitions(ttt-parts PRIVATE BUDGET_SECONDS=0.05 PUBLIC FUZZING)
endif()
foreach(target reader patterns engines)
  add_executable(fuzz-${target} EXCLUDE_FROM_ALL fuzz/fuzz_${target}.c)
  target_include_directories(fuzz-${target} PRIVATE .)
  target_link_libraries(fuzz-${target} PRIVATE ttt-parts ttt-objects)
  target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
