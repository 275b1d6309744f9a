# A project of someone else's that uses lockstep: a game of its own, and an engine for a built-in one.
cmake_minimum_required(VERSION 3.22)
project(beetles LANGUAGES CXX)

set(LOCKSTEP_GIT_URL "" CACHE STRING "Fetch lockstep from here, in place of finding it installed")
set(LOCKSTEP_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(LOCKSTEP_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(lockstep GIT_REPOSITORY ${LOCKSTEP_GIT_URL} GIT_TAG ${LOCKSTEP_GIT_TAG})
  FetchContent_MakeAvailable(lockstep)
else()
  find_package(lockstep REQUIRED)
endif()
find_package(GTest REQUIRED)

add_library(beetles_corpus STATIC)
lockstep_embed_corpus(beetles_corpus beetles::stored_cases corpus)
lockstep_embed_rule_pages(beetles_corpus beetles::pages rules)
lockstep_embed_translations(beetles_corpus beetles::catalogues po)
target_link_libraries(beetles_corpus PUBLIC lockstep::lockstep)

add_executable(beetles main.cpp)
target_link_libraries(beetles PRIVATE beetles_corpus)

# The same program, whose `corpus grow` and `corpus stats` also count the engines' branches.
add_executable(beetles_covered main.cpp)
target_link_libraries(beetles_covered PRIVATE beetles_corpus)
lockstep_cover(beetles_covered)

add_executable(beetles_bench bench.cpp)
target_compile_options(beetles_bench PRIVATE -g)  # For the lines of `beetles_bench profile beetles`.
target_link_libraries(beetles_bench PRIVATE beetles_corpus lockstep::benchmark)

add_executable(beetles_test beetles_test.cpp own_engine_test.cpp)
target_link_libraries(beetles_test PRIVATE beetles_corpus GTest::gtest_main)

enable_testing()
add_test(NAME beetles_test COMMAND beetles_test)
add_test(NAME fuzz_finds_the_planted_bug COMMAND beetles fuzz --seed 1 --cases 2000)
set_tests_properties(fuzz_finds_the_planted_bug PROPERTIES
  PASS_REGULAR_EXPRESSION "optimized disagrees with the reference")
add_test(NAME check_breaks_a_wrong_solution COMMAND beetles check beetles --cmd "echo 0" --seed 1)
set_tests_properties(check_breaks_a_wrong_solution PROPERTIES PASS_REGULAR_EXPRESSION "wrong-answer")
add_test(NAME speaks_korean COMMAND beetles situations beetles --lang ko)
set_tests_properties(speaks_korean PROPERTIES PASS_REGULAR_EXPRESSION "딱정벌레의 수 K가 최댓값")
add_test(NAME prints_a_rule COMMAND beetles rules beetles dodge)
set_tests_properties(prints_a_rule PROPERTIES PASS_REGULAR_EXPRESSION "dodge  A beetle who")
# In a folder of its own, away from the case that `fuzz` saves.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/empty)
add_test(NAME corpus_is_built_in COMMAND beetles corpus replay
  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/empty)
set_tests_properties(corpus_is_built_in PROPERTIES PASS_REGULAR_EXPRESSION "1 case replayed, all right")
add_test(NAME growing_reaches_every_branch COMMAND beetles_covered corpus grow --seed 1 --corpus grown
  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/empty)
set_tests_properties(growing_reaches_every_branch PROPERTIES
  PASS_REGULAR_EXPRESSION "branches are reached" FAIL_REGULAR_EXPRESSION "not reached")
add_test(NAME benchmark_runs COMMAND beetles_bench --benchmark_filter=small)
# These look for English words.
set_tests_properties(fuzz_finds_the_planted_bug corpus_is_built_in growing_reaches_every_branch
  PROPERTIES ENVIRONMENT LC_ALL=C)
