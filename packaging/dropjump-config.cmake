# find_package(dropjump) gives dropjump::dropjump, the shared library, and dropjump::static.

include(CMakeFindDependencyMacro)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/dropjump-targets.cmake)
