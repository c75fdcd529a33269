cmake_minimum_required(VERSION 3.21)
file(STRINGS include/ttt/ttt.h ttt_numbers REGEX "^#define TTT_VERSION_")
list(TRANSFORM ttt_numbers REPLACE ".* " "")
list(JOIN ttt_numbers . ttt_numbers)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/ttt/ttt.h)
project(ttt VERSION ${ttt_numbers} LANGUAGES C
  DESCRIPTION "Who has won at noughts and crosses, by regular expression")

option(TTT_TESTS "Build the tests, the benchmark and the fuzz targets" OFF)
option(TTT_STRICT "Treat warnings in the source as errors" OFF)
option(TTT_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED BUILD_SHARED_LIBS) # inside a game it is static by default
  set(BUILD_SHARED_LIBS ON)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# If PCRE2 is outside the system's folders, the installed files must still find it.
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_INSTALL_RPATH_USE_LINK_PATH)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_XOPEN_SOURCE=700)
set(warnings -Wall -Wextra -Wpedantic -Wconversion $<$<BOOL:${TTT_STRICT}>:-Werror>)

include(src/package/dependencies.cmake)
if(ttt_lacks)
  message(FATAL_ERROR "${ttt_lacks}")
endif()

# The library. The program and the tests take its objects, so they run from anywhere.
file(GLOB library_sources CONFIGURE_DEPENDS src/*.c src/board/*.c src/engines/*.c)
add_library(ttt-objects OBJECT ${library_sources})
set_target_properties(ttt-objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(ttt-objects PUBLIC include src)
target_compile_options(ttt-objects PRIVATE ${warnings})
target_link_libraries(ttt-objects PUBLIC PCRE2::8BIT Threads::Threads)

add_library(ttt $<TARGET_OBJECTS:ttt-objects>)
add_library(ttt::ttt ALIAS ttt)
set_target_properties(ttt PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(ttt INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# PCRE2::8BIT may be an alias that users lack, so ttt-config.cmake finds and adds their own.
target_link_libraries(ttt PRIVATE $<BUILD_INTERFACE:PCRE2::8BIT> $<BUILD_INTERFACE:Threads::Threads>)
# Once loaded, the library stays loaded. Each unloading would leak the compiled patterns, and a
# destructor could not free them: at exit, another thread may still be using them.
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(ttt PRIVATE LINKER:-z,nodelete)
endif()

# The program. Inside another project it is built only when asked for.
file(GLOB page CONFIGURE_DEPENDS src/lesson/page/*)
add_custom_command(OUTPUT lesson_page.c
  COMMAND ${CMAKE_COMMAND} -DPAGE=${PROJECT_SOURCE_DIR}/src/lesson/page -DOUTPUT=lesson_page.c
          -P ${PROJECT_SOURCE_DIR}/src/lesson/embed.cmake
  DEPENDS ${page} src/lesson/embed.cmake src/package/embed.cmake VERBATIM)
set(embedded lesson_page.c)
foreach(ending mjs py c)
  add_custom_command(OUTPUT adapter_${ending}.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/src/adapters/adapter.${ending}
            -DNAME=adapter_${ending} -DOUTPUT=adapter_${ending}.c
            -P ${PROJECT_SOURCE_DIR}/src/package/embed.cmake
    DEPENDS src/adapters/adapter.${ending} src/package/embed.cmake VERBATIM)
  list(APPEND embedded adapter_${ending}.c)
endforeach()

# All of the program but main, which the tests use too.
file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS src/tool/*.c)
list(REMOVE_ITEM tool_sources ${PROJECT_SOURCE_DIR}/src/tool/main.c)
add_library(ttt-parts STATIC EXCLUDE_FROM_ALL ${tool_sources} ${embedded})
target_compile_options(ttt-parts PRIVATE ${warnings})
target_link_libraries(ttt-parts PUBLIC ttt-objects m ${CMAKE_DL_LIBS})

add_executable(ttt-program src/tool/main.c)
set_target_properties(ttt-program PROPERTIES OUTPUT_NAME ttt
  EXCLUDE_FROM_ALL $<NOT:$<OR:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,$<BOOL:${TTT_INSTALL}>>>)
target_compile_options(ttt-program PRIVATE ${warnings})
target_link_libraries(ttt-program PRIVATE ttt-parts ttt-objects)

if(TTT_INSTALL)
  include(src/package/install.cmake)
endif()
if(TTT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
