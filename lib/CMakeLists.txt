# libdropjump. Its sources are compiled once, for the static and the shared library alike.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^connect4/solver/kernel/") # compiled for each width, below
if(DROPJUMP_THREADS OR NOT DEFINED DROPJUMP_THREADS)
  list(REMOVE_ITEM sources platform/no_threads.c)
else()
  list(REMOVE_ITEM sources platform/cores.c platform/threads.c)
endif()
if(NOT DROPJUMP_PROGRAMS AND NOT DROPJUMP_PYTHON)
  list(FILTER sources EXCLUDE REGEX "^connect4/trial/") # only they run trials, which need threads
endif()

add_library(dropjump_objects OBJECT ${sources})
set_target_properties(dropjump_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(dropjump_objects PRIVATE ${PROJECT_SOURCE_DIR}/include .)
# The note that vector arguments once had another ABI: none crosses a file here.
target_compile_options(dropjump_objects PRIVATE -Wno-psabi)
set_source_files_properties(status.c PROPERTIES COMPILE_DEFINITIONS DJ_VERSION="${PROJECT_VERSION}")

# Adds `source` to the library, made from its template with a file of data/ in place of @BYTES@.
function(embed name source)
  set(data ${PROJECT_SOURCE_DIR}/data/${name})
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/${source}.in)
  set(made ${CMAKE_CURRENT_BINARY_DIR}/${source})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data} ${template})
  if(${data} IS_NEWER_THAN ${made} OR ${template} IS_NEWER_THAN ${made})
    file(READ ${data} digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" BYTES "${digits}")
    configure_file(${template} ${made} @ONLY)
  endif()
  target_sources(dropjump_objects PRIVATE ${made})
endfunction()

add_subdirectory(connect4/solver)
add_subdirectory(connect4/book)

get_property(kernels GLOBAL PROPERTY DROPJUMP_KERNELS)
add_library(dropjump_static STATIC $<TARGET_OBJECTS:dropjump_objects> ${kernels})
add_library(dropjump_shared SHARED $<TARGET_OBJECTS:dropjump_objects> ${kernels})
set_target_properties(dropjump_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                                 SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library dropjump_static dropjump_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME dropjump)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE m)
  if(TARGET Threads::Threads)
    target_link_libraries(${library} PRIVATE Threads::Threads)
  endif()
endforeach()
