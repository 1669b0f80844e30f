# The .debs (target `package`) and the source archive (target `package_source`).

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR "The Dropjump maintainers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_DEBIAN_UNSPECIFIED_DESCRIPTION
    "Two games that can show you why you lost, with puzzles, a lesson for the
classroom and tools that rate bots. Also libdropjump, the C library that
holds their rules and solvers, with its headers.")
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "connect4-server: the site, live games between friends, and the solver over
HTTP. Its systemd unit is not enabled until you enable it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_GENERATOR DEB)
# The server is a package of its own, so that the games need none of its libraries.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME ${PROJECT_NAME})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" is for /usr/games, which root's PATH lacks
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_SUGGESTS "bash-completion, parallel")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS ${PROJECT_NAME})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # dpkg-shlibdeps reads the dependencies off the binaries
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/server/postinst
                                              ${CMAKE_CURRENT_LIST_DIR}/server/prerm)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianDocs.cmake)

# CPack matches its patterns against whole paths, and the checkout may itself lie under a "build".
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" binary_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(\\.git(/|$)|build|dist/)" "/__pycache__(/|$)"
                              "(/\\.mypy_cache|\\.egg-info)(/|$)")
string(FIND "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/" binary_is_inside_at)
if(binary_is_inside_at EQUAL 0)
  list(APPEND CPACK_SOURCE_IGNORE_FILES "^${binary_pattern}(/|$)")
endif()

include(CPack)
