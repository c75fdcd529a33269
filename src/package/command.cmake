# The ttt command. Inside another project it is built only when asked for.
file(GLOB page CONFIGURE_DEPENDS src/lesson/page/*)
add_custom_command(OUTPUT lesson_page.c
  COMMAND ${CMAKE_COMMAND} -DPAGE=${PROJECT_SOURCE_DIR}/src/lesson/page -DOUTPUT=lesson_page.c
          -P ${PROJECT_SOURCE_DIR}/src/lesson/embed.cmake
  DEPENDS ${page} src/lesson/embed.cmake src/package/embed.cmake VERBATIM)
set(embedded lesson_page.c)
foreach(ending mjs py c h)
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
# The first name makes Linux's C libraries declare all that they have. macOS and the BSDs do that by
# default. Do not add _XOPEN_SOURCE or _POSIX_C_SOURCE: there they hide mkdtemp or MAP_ANONYMOUS.
# The second name lets a 32-bit system open files of over 2 GiB.
target_compile_definitions(ttt-parts PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(ttt-parts PUBLIC ttt-objects m ${CMAKE_DL_LIBS})

add_executable(ttt-program src/tool/main.c)
set_target_properties(ttt-program PROPERTIES OUTPUT_NAME ttt
  EXCLUDE_FROM_ALL $<NOT:$<OR:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,$<BOOL:${TTT_INSTALL}>>>)
target_compile_options(ttt-program PRIVATE ${warnings})
target_link_libraries(ttt-program PRIVATE ttt-parts ttt-objects)
