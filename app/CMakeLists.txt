# The programs. Each is a main.c over a library of its own parts, which tests can link, and both
# stand on app_common. scripts/includes.py checks that includes between folders run one way.

find_package(Iconv REQUIRED) # part of glibc, but a library of its own on macOS
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET ncursesw)

# add_parts(NAME FILE...) makes a library of the C among those files, but for main.c. Its users see
# the headers of their folders; where a folder has an include/, they see only that.
function(add_parts name)
  list(FILTER ARGN EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${ARGN})
  list(TRANSFORM ARGN REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
  list(FILTER folders EXCLUDE REGEX "/include(/|$)")
  list(REMOVE_DUPLICATES folders)
  foreach(folder ${folders})
    if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/include)
      set(folder ${folder}/include)
    endif()
    target_include_directories(${name} PUBLIC ${folder})
  endforeach()
endfunction()

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c *.h)

set(common ${files})
list(FILTER common EXCLUDE REGEX "^(connect4|coinjump|server)/")
add_parts(app_common ${common})
target_compile_definitions(app_common PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(app_common PUBLIC dropjump_static Threads::Threads PkgConfig::JANSSON m
                                 PRIVATE PkgConfig::NCURSESW Iconv::Iconv)

foreach(program connect4 coinjump)
  set(own ${files})
  list(FILTER own INCLUDE REGEX "^${program}/")
  add_parts(${program}_parts ${own})
  target_include_directories(${program}_parts PUBLIC ${program})
  target_link_libraries(${program}_parts PUBLIC app_common)
  add_executable(${program} ${program}/main.c)
  target_link_libraries(${program} PRIVATE ${program}_parts)
endforeach()

# Only the server needs these libraries, so the games build without them.
pkg_check_modules(SERVER IMPORTED_TARGET libmicrohttpd>=0.9.75 sqlite3)
if(SERVER_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER files INCLUDE REGEX "^server/")
  add_executable(connect4-server ${files})
  target_link_libraries(connect4-server PRIVATE app_common PkgConfig::SERVER)
else()
  message(STATUS "Building without connect4-server, which needs Linux, libmicrohttpd and SQLite")
endif()
