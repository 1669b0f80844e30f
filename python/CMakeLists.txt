# The Python package, laid out in python/dropjump/ of the build folder. setup.py builds it this way.

execute_process(COMMAND ${DROPJUMP_PYTHON} -c "import sysconfig; print(sysconfig.get_path('include'))"
                OUTPUT_VARIABLE python_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT EXISTS "${python_headers}/Python.h")
  message(FATAL_ERROR "${DROPJUMP_PYTHON} has no Python.h; on Debian, install python3-dev")
endif()

set(package ${CMAKE_CURRENT_BINARY_DIR}/dropjump)
file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} dropjump/*.py)
foreach(module IN LISTS modules)
  if(NOT EXISTS ${CMAKE_CURRENT_BINARY_DIR}/${module}) # Tests may be using it.
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${CMAKE_CURRENT_BINARY_DIR}/${module}
         SYMBOLIC)
  endif()
endforeach()

# Outside programs are run by the commands' own client of UGI.
file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_library(python_package MODULE ${sources} ../app/players/bot.c ../app/cli/line_reader.c)
target_include_directories(python_package PRIVATE ../app/players ../app/cli)
set_target_properties(python_package PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so
                                                LIBRARY_OUTPUT_DIRECTORY ${package})
target_include_directories(python_package SYSTEM PRIVATE ${python_headers})
target_link_libraries(python_package PRIVATE dropjump_static Threads::Threads)
if(APPLE)
  target_link_options(python_package PRIVATE LINKER:-undefined,dynamic_lookup)
else()
  # It keeps to its own copy of the library, though a program may have loaded another.
  target_link_options(python_package PRIVATE LINKER:--exclude-libs,ALL)
endif()
