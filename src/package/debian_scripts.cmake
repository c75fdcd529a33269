# Run by cpack on the finished package. cpack always adds two scripts that call ldconfig, and has no
# setting to leave them out. Debian wants that left to the trigger, so take them out again.
foreach(package IN LISTS CPACK_PACKAGE_FILES)
  set(unpacked "${package}.unpacked")
  execute_process(COMMAND dpkg-deb --raw-extract "${package}" "${unpacked}"
    COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE "${unpacked}/DEBIAN/postinst" "${unpacked}/DEBIAN/postrm")
  execute_process(COMMAND dpkg-deb --root-owner-group --build "${unpacked}" "${package}"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE_RECURSE "${unpacked}")
endforeach()
