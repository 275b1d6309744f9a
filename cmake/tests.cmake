# Tests lie beside what they test, as NAME_test.cpp.
find_package(GTest REQUIRED)
enable_testing()

lockstep_glob(test_sources "*_test.cpp" base games reference optimized fuzz check cli bench scripts)
if(NOT TARGET lockstep_benchmark)
  list(FILTER test_sources EXCLUDE REGEX "^bench/")
endif()
if(LOCKSTEP_SANITIZE MATCHES "thread")
  list(REMOVE_ITEM test_sources cli/commands/fuzz/fuzz_test.cpp)  # It needs the Othello example.
endif()
file(GLOB test_support CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} testing/*.cpp)
add_executable(lockstep_tests ${test_sources} ${test_support})
lockstep_target(lockstep_tests)
target_compile_definitions(lockstep_tests PRIVATE
  LOCKSTEP_ROOT="${PROJECT_SOURCE_DIR}" LOCKSTEP_PROGRAM="$<TARGET_FILE:lockstep_program>")
if(LOCKSTEP_SANITIZE MATCHES "thread")
  target_compile_definitions(lockstep_tests PRIVATE LOCKSTEP_THREAD_SANITIZER)
endif()
if(LOCKSTEP_SANITIZE MATCHES "address")
  target_compile_definitions(lockstep_tests PRIVATE LOCKSTEP_ADDRESS_SANITIZER)
endif()
# The work is done in the library, so optimizing the tests themselves would only slow the build.
target_compile_options(lockstep_tests PRIVATE -O0)
# Of an inline function, the linker keeps the first copy that it meets. These objects come before
# the tests' own, so that the library does not end up calling unoptimized copies.
foreach(part games tables optimized formats commands)
  target_sources(lockstep_tests PRIVATE $<TARGET_OBJECTS:lockstep_${part}>)
endforeach()
target_link_libraries(lockstep_tests PRIVATE
  $<TARGET_NAME_IF_EXISTS:lockstep_benchmark> lockstep GTest::gmock fmt::fmt rapidcheck nlohmann_json::nlohmann_json)
# Each folder with many tests is a unit of compilation, and all other tests share one more.
set_target_properties(lockstep_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS test_sources test_support)
  set(group rest)
  if(source MATCHES "^(check|cli|fuzz|games)/")
    set(group ${CMAKE_MATCH_1})
  endif()
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

# The tests run this program, whose game is shaped like none of the built-in ones.
add_executable(harvest testing/harvest/main.cpp)
lockstep_target(harvest)
target_compile_options(harvest PRIVATE -O1)
target_link_libraries(harvest PRIVATE lockstep)
add_dependencies(lockstep_tests lockstep_program harvest)
# And these, but ThreadSanitizer goes with no other sanitizer.
if(NOT LOCKSTEP_SANITIZE MATCHES "thread")
  add_subdirectory(examples/othello EXCLUDE_FROM_ALL)
  foreach(program othello othello_sanitized othello_guided)
    lockstep_target(${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(lockstep_tests ${program})
  endforeach()
endif()

include(GoogleTest)
gtest_discover_tests(lockstep_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES TIMEOUT 300)

if(LOCKSTEP_SANITIZE MATCHES "address" AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  foreach(part games harness formats)
    target_compile_options(lockstep_${part} PRIVATE -fsanitize=fuzzer-no-link
      -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/fuzz/text/parser_fuzzer.allow)
  endforeach()
  foreach(source fuzz/text/parser_fuzzer.cpp fuzz/format/format_fuzzer.cpp)
    cmake_path(GET source STEM name)
    add_executable(lockstep_${name} ${source})
    lockstep_target(lockstep_${name})
    target_link_libraries(lockstep_${name} PRIVATE lockstep fmt::fmt)
    target_link_options(lockstep_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
