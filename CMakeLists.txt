cmake_minimum_required(VERSION 3.21)
file(STRINGS include/ttt/ttt.h ttt_numbers REGEX "^#define TTT_VERSION_")
list(TRANSFORM ttt_numbers REPLACE ".* " "")
list(JOIN ttt_numbers . ttt_numbers)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/ttt/ttt.h)
project(ttt VERSION ${ttt_numbers} LANGUAGES C
  DESCRIPTION "Who has won at noughts and crosses, by regular expression")

string(COMPARE NOTEQUAL "${CMAKE_SYSTEM_NAME}" Windows ttt_has_posix)
option(TTT_COMMAND "Build the ttt command, and not only the library" ${ttt_has_posix})
option(TTT_TESTS "Build the tests, the benchmark and the fuzz targets" OFF)
option(TTT_STRICT "Treat warnings in the source as errors" OFF)
option(TTT_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
if(TTT_TESTS AND NOT TTT_COMMAND)
  message(FATAL_ERROR "TTT_TESTS needs TTT_COMMAND")
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED BUILD_SHARED_LIBS) # inside a game it is static by default
  set(BUILD_SHARED_LIBS ON)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Inside a project that chose no build type and no -O, optimise ttt's own files. An -O from that
# project's add_compile_options comes after this one, and so wins; SHELL keeps CMake from dropping
# it as a repeat.
if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
  get_directory_property(inherited COMPILE_OPTIONS)
  set_directory_properties(PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:>:SHELL:-O3>;${inherited}")
endif()

# If PCRE2 is outside the system's folders, the installed files must still find it.
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_INSTALL_RPATH_USE_LINK_PATH)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# On 32-bit x86, -Wpsabi would warn about vectors that never leave their own file.
set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wno-psabi $<$<BOOL:${TTT_STRICT}>:-Werror>)

include(src/package/dependencies.cmake)
if(ttt_lacks)
  message(FATAL_ERROR "${ttt_lacks}")
endif()

# The library. The command and the tests take its objects, so they run from anywhere.
file(GLOB library_sources CONFIGURE_DEPENDS src/*.c src/board/*.c src/engines/*.c)
add_library(ttt-objects OBJECT ${library_sources})
set_target_properties(ttt-objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(ttt-objects PUBLIC include src)
target_compile_options(ttt-objects PRIVATE ${warnings})
target_link_libraries(ttt-objects PUBLIC PCRE2::8BIT ${ttt_threads})

add_library(ttt $<TARGET_OBJECTS:ttt-objects>)
add_library(ttt::ttt ALIAS ttt)
set_target_properties(ttt PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(ttt INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# PCRE2::8BIT may be an alias that users lack, so ttt-config.cmake finds and adds their own.
target_link_libraries(ttt PRIVATE $<BUILD_INTERFACE:PCRE2::8BIT> $<BUILD_INTERFACE:${ttt_threads}>)
# Once loaded, the library stays loaded. Each unloading would leak the compiled patterns, and a
# destructor could not free them: at exit, another thread may still be using them.
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(ttt PRIVATE LINKER:-z,nodelete)
endif()

if(TTT_COMMAND)
  include(src/package/command.cmake)
endif()
if(TTT_INSTALL)
  include(src/package/install.cmake)
endif()
if(TTT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
