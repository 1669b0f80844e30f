# The levels of the computer opponent: how each fares against the one below it, and its accuracy.

foreach(name ladder accuracy)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE connect4_options)
endforeach()
