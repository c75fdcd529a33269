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

string(HEX "${html}" bytes)
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const unsigned char lesson_page[] = {\n${bytes}};
const size_t lesson_page_size = sizeof lesson_page;\n")
