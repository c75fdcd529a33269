# Run by cpack on the staged files: what Debian asks for beyond an ordinary install.
file(GLOB share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/ttt/changelog" "ttt (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source of release ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n "${share}/doc/ttt/changelog" "${share}/man/man1/ttt.1"
  COMMAND_ERROR_IS_FATAL ANY)
