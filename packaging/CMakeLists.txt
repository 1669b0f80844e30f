# What `cmake --install` puts where, and the packages that CPack makes of it.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set_target_properties(dropjump_shared PROPERTIES EXPORT_NAME dropjump)
set_target_properties(dropjump_static PROPERTIES EXPORT_NAME static)
install(TARGETS dropjump_shared dropjump_static EXPORT dropjump
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/dropjump TYPE INCLUDE FILES_MATCHING PATTERN *.h)

# A manual page is what its program says of itself, and then the prose in man/. So the program must
# run here, by itself or through CMAKE_CROSSCOMPILING_EMULATOR, or else a native build must stand in.
set(DROPJUMP_NATIVE_BIN "" CACHE PATH "When cross-compiling, the bin folder of a native build")
function(add_manual program component)
  set(writer ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>)
  if(DROPJUMP_NATIVE_BIN)
    set(writer ${DROPJUMP_NATIVE_BIN}/${program})
  elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(WARNING "Building without ${program}'s manual page; set DROPJUMP_NATIVE_BIN to get it")
    return()
  endif()
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/man/ OUTPUT_VARIABLE prose)
  add_custom_command(OUTPUT ${program}.6 DEPENDS ${program} ${prose} VERBATIM
                     COMMAND ${writer} --manual > ${program}.6
                     COMMAND cat ${prose} >> ${program}.6)
  add_custom_target(${program}_manual ALL DEPENDS ${program}.6)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6
          COMPONENT ${component})
endfunction()

if(DROPJUMP_PROGRAMS)
  foreach(program connect4 coinjump)
    install(TARGETS ${program})
    add_manual(${program} Unspecified ${program}.roff ending.roff)
    install(FILES completion.bash RENAME ${program}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  endforeach()
endif()

# The site is there once `scripts/play web` has built it.
if(TARGET connect4-server)
  install(TARGETS connect4-server COMPONENT server)
  add_manual(connect4-server server connect4-server.roff)
  install(FILES server/connect4-server.service DESTINATION lib/systemd/system COMPONENT server)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/web/ DESTINATION share/dropjump/site COMPONENT server
          OPTIONAL)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE
        PATTERN ".*" EXCLUDE)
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
