# libdropjump. Its sources are compiled once, for the static and the shared library alike.

add_library(dropjump_objects OBJECT budget.c checksum.c phrase.c status.c)
set_target_properties(dropjump_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(dropjump_objects PRIVATE ${PROJECT_SOURCE_DIR}/include .)
# The note that vector arguments once had another ABI: none crosses a file here.
target_compile_options(dropjump_objects PRIVATE -Wno-psabi)
set_source_files_properties(status.c PROPERTIES COMPILE_DEFINITIONS DJ_VERSION="${PROJECT_VERSION}")

add_subdirectory(platform)
add_subdirectory(text)
add_subdirectory(game)
add_subdirectory(connect4)
add_subdirectory(coinjump)

get_property(kernels GLOBAL PROPERTY DROPJUMP_KERNELS)
add_library(dropjump_static STATIC $<TARGET_OBJECTS:dropjump_objects> ${kernels})
add_library(dropjump_shared SHARED $<TARGET_OBJECTS:dropjump_objects> ${kernels})
set_target_properties(dropjump_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                                 SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library dropjump_static dropjump_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME dropjump)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(TARGET Threads::Threads)
    target_link_libraries(${library} PRIVATE Threads::Threads)
  endif()
endforeach()
