# Finds PCRE2::8BIT, for this build and for users of the static library. If it cannot, ttt_lacks
# says why.
set(ttt_lacks "")

# ttt has no use for threads, but a static PCRE2 has, for the lock of its JIT compiler.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads QUIET)
set(ttt_threads $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

if(NOT TARGET PCRE2::8BIT)
  find_package(PCRE2 CONFIG QUIET COMPONENTS 8BIT) # 10.31 had no package yet
  # The package of 10.42 does not say what to link a DLL with.
  if(WIN32 AND PCRE2_FOUND AND PCRE2_VERSION VERSION_LESS 10.43)
    set_property(TARGET PCRE2::8BIT PROPERTY IMPORTED_IMPLIB "${PCRE2_8BIT_LIBRARY}")
  endif()
endif()
if(NOT TARGET PCRE2::8BIT) # Debian ships no CMake package for it
  find_path(TTT_PCRE2_INCLUDE_DIR pcre2.h)
  find_library(TTT_PCRE2_LIBRARY pcre2-8)
  if(NOT TTT_PCRE2_INCLUDE_DIR OR NOT TTT_PCRE2_LIBRARY)
    set(ttt_lacks "ttt needs PCRE2 10.31 or later: libpcre2-dev on Debian, pcre2-devel on Fedora")
    return()
  endif()

  file(STRINGS "${TTT_PCRE2_INCLUDE_DIR}/pcre2.h" ttt_pcre2 REGEX "^#define PCRE2_M(AJ|IN)OR")
  string(REGEX REPLACE "[^0-9;]*PCRE2[^0-9;]*" "" ttt_pcre2 "${ttt_pcre2}")
  list(JOIN ttt_pcre2 . ttt_pcre2)
  if(ttt_pcre2 VERSION_LESS 10.31)
    set(ttt_lacks "ttt needs PCRE2 10.31 or later, but ${TTT_PCRE2_INCLUDE_DIR} has ${ttt_pcre2}")
    unset(TTT_PCRE2_INCLUDE_DIR CACHE) # so that the next try looks again
    unset(TTT_PCRE2_LIBRARY CACHE)
    return()
  endif()

  add_library(PCRE2::8BIT UNKNOWN IMPORTED)
  set_target_properties(PCRE2::8BIT PROPERTIES
    IMPORTED_LOCATION "${TTT_PCRE2_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${TTT_PCRE2_INCLUDE_DIR}")
endif()
