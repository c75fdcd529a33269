# Joins PAGE/index.html with its style sheet and scripts, and writes the result to OUTPUT as C.
file(READ "${PAGE}/index.html" html)

string(REGEX MATCHALL "<link rel=\"stylesheet\"[^>]*>|<script src=[^>]*></script>" tags "${html}")
foreach(tag IN LISTS tags)
  string(REGEX MATCH "[a-z]+\\.(css|js)" name "${tag}")
  file(READ "${PAGE}/${name}" content)
  if(name MATCHES "css$")
    string(REPLACE "${tag}" "<style>\n${content}</style>" html "${html}")
  else()
    string(REPLACE "${tag}" "<script>\n${content}</script>" html "${html}")
  endif()
endforeach()

set(content "${html}")
set(NAME lesson_page)
include(${CMAKE_CURRENT_LIST_DIR}/../package/embed.cmake)
