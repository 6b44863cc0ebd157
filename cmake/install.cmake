# What `cmake --install` puts in place, and the two Debian packages that CPack makes of it.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/ashta")
write_basic_package_version_file(ashtaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS ashta_library EXPORT ashtaTargets COMPONENT library)
install(EXPORT ashtaTargets NAMESPACE ashta:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES cmake/ashtaConfig.cmake cmake/dependencies.cmake "${PROJECT_BINARY_DIR}/ashtaConfigVersion.cmake"
  DESTINATION "${package_folder}" COMPONENT library)
install(DIRECTORY include/ashta TYPE INCLUDE COMPONENT library)

# The C library. Its paths are relative, so that the tree can be moved.
install(TARGETS ashta_c EXPORT ashtaTargets COMPONENT library)
file(RELATIVE_PATH prefix_from_pkgconfig "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
configure_file(cmake/ashta-probe.pc.in ashta-probe.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/ashta-probe.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT library)

if(ASHTA_PROGRAM)
  install(TARGETS ashta ashta-uci COMPONENT program)
  # The program has its data built in. These copies are for people to read, and the manual links to them.
  install(DIRECTORY docs data TYPE DOC COMPONENT program)
  install(FILES README.md TYPE DOC COMPONENT program)
  install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT program)
  install(FILES web/fonts/OFL.txt TYPE DOC COMPONENT program)
endif()

# The program writes these itself, so it must be able to run.
if(ASHTA_PROGRAM AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  add_custom_command(OUTPUT ashta.1 ashta.bash _ashta DEPENDS ashta
    COMMAND ashta manual > ashta.1
    COMMAND ashta completion bash > ashta.bash
    COMMAND ashta completion zsh > _ashta)
  add_custom_target(ashta_help ALL DEPENDS ashta.1 ashta.bash _ashta)
  install(FILES "${PROJECT_BINARY_DIR}/ashta.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
  install(FILES "${PROJECT_BINARY_DIR}/ashta.bash" RENAME ashta
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" COMPONENT program)
  # Debian's zsh reads this folder under /usr, and site-functions under /usr/local.
  install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"^/usr/?$\")
      set(folder vendor-completions)
    endif()
    file(INSTALL \"${PROJECT_BINARY_DIR}/_ashta\"
      DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")" COMPONENT program)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ashtapada contributors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME ashta)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS wamerican-large)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Solves chess endings for any piece on any board, and studies variants and puzzles.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libashta-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "coinor-libcbc-dev, zlib1g-dev, libfmt-dev, libgmp-dev, libhwy-dev, libtbb-dev, libutf8proc-dev, libxxhash-dev, libzstd-dev, pkg-config")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS wamerican-large)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++20 and C libraries of ashta, with their headers and their CMake and pkg-config files.")
include(CPack)
