# CPack runs this on the files of the .debs. Debian wants compressed manual pages and a changelog.

if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

foreach(component ${CPACK_COMPONENTS_ALL})
  set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
  set(docs ${share}/doc/${CPACK_PACKAGE_NAME})
  if(component STREQUAL server)
    string(APPEND docs -server)
    if(NOT EXISTS ${share}/dropjump/site/index.html)
      message(WARNING "The server's package has no site; first run scripts/play web --build-only")
    endif()
  endif()
  # It is plain text, since an entry in Debian's format must be signed with an address.
  file(WRITE ${docs}/changelog
       "This is version ${CPACK_PACKAGE_VERSION}. Its changes are in the git log.\n")
  file(GLOB pages ${share}/man/man6/*.6)
  execute_process(COMMAND chmod -R a+rX,go-w ${share}/doc COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND gzip -9n ${docs}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
