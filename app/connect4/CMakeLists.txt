# The connect4 program. Includes run one way, for each folder sees only those that it links:
#
#     commands -> book -> batch -> options -> import
#     commands -> view -> study -> draw, coach -> text
#     commands -> archive, bots -> coach

add_executable(connect4 main.c)

add_subdirectory(import)
add_subdirectory(options)
add_subdirectory(batch)
add_subdirectory(book)
add_subdirectory(text)
add_subdirectory(coach)
add_subdirectory(archive)
add_subdirectory(draw)
add_subdirectory(study)
add_subdirectory(view)
add_subdirectory(bots)
add_subdirectory(commands)
