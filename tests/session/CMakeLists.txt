# The rules of playing, as lists of actions. They need only the library.

foreach(part games study course coins)
  dropjump_test(session_${part} test_${part}.c tabs.c)
endforeach()
dropjump_fuzzer(fuzz_session SOURCES fuzz_session.c SEEDS seeds)
