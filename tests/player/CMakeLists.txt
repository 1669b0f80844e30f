# The opponent, hints and review: in the library, in words, and through the program.

add_library(player_fixture STATIC fixture.c)
target_link_libraries(player_fixture PUBLIC test_support)

foreach(part opponent hint review words)
  dropjump_test(player_${part} ${part}.c)
  target_link_libraries(player_${part} PRIVATE player_fixture)
endforeach()

if(NOT DROPJUMP_PROGRAMS)
  return()
endif()

dropjump_test(player_commands commands.c)
target_link_libraries(player_commands PRIVATE player_fixture PkgConfig::JANSSON)
