cmake_minimum_required(VERSION 3.16)
project(dropjump VERSION 1.0.0 DESCRIPTION "Connect Four and Coin Jump for the terminal" LANGUAGES C)

option(DROPJUMP_TESTS "Build the tests and benchmarks, if cmocka is installed" ON)
option(DROPJUMP_WERROR "Treat warnings as errors" OFF)
set(DROPJUMP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Compiler.cmake)

add_subdirectory(lib)
add_subdirectory(app)
add_subdirectory(packaging)

if(DROPJUMP_TESTS)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
  if(CMOCKA_FOUND)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
  else()
    message(STATUS "cmocka is not installed: building without the tests")
  endif()
endif()
