# The programs. Includes run one way, <game> -> play -> cli -> the public headers: each target sees
# only the folders of the targets that it links.

find_package(PkgConfig REQUIRED)

add_subdirectory(cli)
add_subdirectory(saves)
add_subdirectory(play)
add_subdirectory(connect4)
add_subdirectory(coinjump)
