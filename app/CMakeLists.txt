# The programs. Each folder is a library that sees only the headers of the folders that it links,
# and those come before it in this list. So includes run one way.

find_package(PkgConfig REQUIRED)

add_subdirectory(cli)
add_subdirectory(players)
add_subdirectory(saves)
add_subdirectory(dialogue)
add_subdirectory(line)
add_subdirectory(screen)
add_subdirectory(play)
add_subdirectory(connect4)
add_subdirectory(coinjump)
