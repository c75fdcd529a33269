# Writes the text in `content` to OUTPUT as C: `NAME`, which ends in a NUL, and `NAME_size`.
# Run as a script, it takes that text from the file INPUT.
if(DEFINED INPUT)
  file(READ "${INPUT}" content)
endif()
string(HEX "${content}" bytes)
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const unsigned char ${NAME}[] = {\n${bytes}0};
const size_t ${NAME}_size = sizeof ${NAME} - 1;\n")
