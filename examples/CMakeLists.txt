# Builds the examples against an installed libdropjump. It is a project of its own, to be copied.

cmake_minimum_required(VERSION 3.16)
project(dropjump_examples LANGUAGES C)

find_package(dropjump 1.0 REQUIRED)

add_executable(column_scores column_scores.c)
target_link_libraries(column_scores PRIVATE dropjump::dropjump)

add_executable(coin_solution coin_solution.c)
target_link_libraries(coin_solution PRIVATE dropjump::static)
