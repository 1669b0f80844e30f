# CPack runs this on the files of the .deb. Debian wants compressed manual pages and a changelog.

if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(changelog ${share}/doc/${CPACK_PACKAGE_NAME}/changelog)
# It is plain text, since an entry in Debian's format must be signed with an address.
file(WRITE ${changelog} "This is version ${CPACK_PACKAGE_VERSION}. Its changes are in the git log.\n")
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND chmod 644 ${changelog} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND gzip -9n ${changelog} ${pages} COMMAND_ERROR_IS_FATAL ANY)
