# Finds PCRE2::8BIT and Threads::Threads, for this build and for users of the static library.
# If it cannot, ttt_lacks says why.
set(ttt_lacks "")
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads QUIET)
if(NOT Threads_FOUND)
  set(ttt_lacks "ttt needs POSIX threads")
endif()

if(NOT TARGET PCRE2::8BIT)
  find_package(PCRE2 CONFIG QUIET COMPONENTS 8BIT)
endif()
if(NOT TARGET PCRE2::8BIT) # Debian ships no CMake package for it
  find_path(TTT_PCRE2_INCLUDE_DIR pcre2.h)
  find_library(TTT_PCRE2_LIBRARY pcre2-8)
  if(NOT TTT_PCRE2_INCLUDE_DIR OR NOT TTT_PCRE2_LIBRARY)
    set(ttt_lacks "ttt needs PCRE2: libpcre2-dev on Debian, pcre2-devel on Fedora")
    return()
  endif()
  add_library(PCRE2::8BIT UNKNOWN IMPORTED)
  set_target_properties(PCRE2::8BIT PROPERTIES
    IMPORTED_LOCATION "${TTT_PCRE2_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${TTT_PCRE2_INCLUDE_DIR}")
endif()
