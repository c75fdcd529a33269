# Installing and packaging. No installed file names its prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ttt)
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

if(TTT_COMMAND)
  install(TARGETS ttt-program)
  install(FILES docs/ttt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(TARGETS ttt EXPORT ttt-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ttt TYPE INCLUDE)

install(EXPORT ttt-targets NAMESPACE ttt:: DESTINATION ${package_dir})
configure_file(src/package/ttt-config.cmake.in ttt-config.cmake @ONLY)
write_basic_package_version_file(ttt-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ttt-config.cmake ${PROJECT_BINARY_DIR}/ttt-config-version.cmake
  src/package/dependencies.cmake DESTINATION ${package_dir})

if(NOT BUILD_SHARED_LIBS) # users of the shared library need none of PCRE2's files
  set(pc_requires "Requires: libpcre2-8")
  set(pc_threads " -pthread")
endif()
configure_file(src/package/ttt.pc.in ttt.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ttt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL AND TTT_COMMAND)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The ttt maintainers <ttt@packager.invalid>" CACHE STRING
    "Who answers for the .deb. Debian requires an address; this one reaches nobody")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/src/package/debian_files.cmake)
  set(CPACK_POST_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/src/package/debian_scripts.cmake)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/src/package/triggers)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  set(CPACK_PACKAGE_DESCRIPTION
    "The ttt command, and libttt with its header, CMake package and pkg-config file.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=") # a later release will do as well
  if(NOT BUILD_SHARED_LIBS)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libpcre2-dev)
  endif()
  include(CPack)
endif()
