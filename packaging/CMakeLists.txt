# What `cmake --install` puts where, and the packages that CPack makes of it.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set_target_properties(dropjump_shared PROPERTIES EXPORT_NAME dropjump)
set_target_properties(dropjump_static PROPERTIES EXPORT_NAME static)
install(TARGETS dropjump_shared dropjump_static EXPORT dropjump
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/dropjump TYPE INCLUDE FILES_MATCHING PATTERN *.h)

if(DROPJUMP_PROGRAMS)
  foreach(part prompt play_options ending)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS man/${part}.roff)
    file(READ man/${part}.roff ${part})
    string(STRIP "${${part}}" ${part})
  endforeach()
  foreach(program connect4 coinjump)
    configure_file(man/${program}.6.in ${program}.6 @ONLY)
    install(TARGETS ${program})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES completion.bash RENAME ${program}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  endforeach()
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)

# The CMake package and the pkg-config file find the rest by relative paths, so they stay right
# under `cmake --install --prefix`, in a package, and when the whole tree is moved.
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/dropjump)
write_basic_package_version_file(dropjump-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT dropjump NAMESPACE dropjump:: FILE dropjump-targets.cmake DESTINATION ${package_dir})
configure_file(dropjump-config.cmake.in dropjump-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dropjump-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/dropjump-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH INCLUDEDIR_FROM_LIBDIR ${CMAKE_INSTALL_FULL_LIBDIR}
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(DROPJUMP_THREADS)
  set(THREAD_FLAG -pthread)
endif()
configure_file(dropjump.pc.in dropjump.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dropjump.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

include(Packages.cmake)
