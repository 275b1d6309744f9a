cmake_minimum_required(VERSION 3.22)
project(lockstep VERSION 2.6.0 LANGUAGES CXX
        DESCRIPTION "Differential testing for turn-based grid games")

option(LOCKSTEP_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LOCKSTEP_BENCHMARKS "Build the benchmarks and lockstep::benchmark" ON)
option(LOCKSTEP_WERROR "Treat compiler warnings as errors" OFF)
option(LOCKSTEP_UNITY "Compile many source files as one, which halves a cold build" ON)
option(LOCKSTEP_STATIC "Link the program with no shared library" OFF)
set(LOCKSTEP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

include(GNUInstallDirs)
include(cmake/addresses.cmake)
include(cmake/compilers.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/instrument.cmake)
include(cmake/targets.cmake)

add_library(lockstep STATIC)
add_library(lockstep::lockstep ALIAS lockstep)
lockstep_target(lockstep)
target_include_directories(lockstep PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(lockstep PUBLIC Boost::headers rapidcheck PRIVATE
  Threads::Threads Boost::locale cmark-gfm::cmark-gfm dw::dw elf::elf fmt::fmt gumbo::gumbo hwy::hwy
  ICU::i18n ICU::uc seccomp::seccomp)
# Each shared library slows a program's start. Only debug builds call into libhwy, and only a
# program that profiles or counts branches calls into libdw and libelf.
target_link_options(lockstep INTERFACE LINKER:--as-needed)
lockstep_keep_addresses(lockstep)

lockstep_glob(embedded "*" cli/manual cli/page check/mend/switches check/run check/submit check/watch/watchers)
list(FILTER embedded INCLUDE REGEX "/[^./][^/]*\\.(html|css|js|py|java|c|bash|zsh|fish)$")
list(APPEND embedded check/build/visual_c.h)
# Each embedded set is an object file of its own, so that a program takes only those that it uses.
# They have a target of their own, so that they need not wait for the rest of the library.
add_library(lockstep_embedded OBJECT)
lockstep_target(lockstep_embedded)
set_target_properties(lockstep_embedded PROPERTIES UNITY_BUILD OFF)
target_include_directories(lockstep_embedded PRIVATE include)
target_sources(lockstep PRIVATE $<TARGET_OBJECTS:lockstep_embedded>)
lockstep_embed(lockstep_embedded lockstep::embedded_files ${PROJECT_SOURCE_DIR} ${embedded})
lockstep_embed_corpus(lockstep_embedded lockstep::builtin_corpus corpus)
file(GLOB formats CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/formats formats/*.format)
lockstep_embed(lockstep_embedded lockstep::format_files ${PROJECT_SOURCE_DIR}/formats ${formats})
lockstep_embed_rule_pages(lockstep_embedded lockstep::builtin_rule_pages docs/rules)
lockstep_embed_translations(lockstep_embedded lockstep::builtin_translations po/games)
lockstep_embed_translations(lockstep_embedded lockstep::harness_translations po/harness)

# Each part of the library is one unit, and is optimized only as far as that pays. Those that take
# longest to compile come first, so that they start first.
lockstep_glob(sources "*.cpp" base games optimized fuzz check cli)
list(FILTER sources EXCLUDE REGEX "(_test|_fuzzer|^cli/main)\\.cpp$")
lockstep_part(games "^games/(builtin|.*/game)\\.cpp$" -O2 PROFILED)
if(LOCKSTEP_SANITIZE)
  # The command line is not worth optimizing here.
  lockstep_part(cli "^cli/" -O0)
  target_compile_options(lockstep_cli PRIVATE -O0)
endif()
lockstep_part(commands "^(check|cli)/" -Og)
lockstep_part(formats "^fuzz/format/" -O1)
lockstep_part(harness "^(base|fuzz)/" -O2)
lockstep_part(tables "^games/" -O1)
lockstep_part(optimized "^optimized/" -O3 PROFILED)
if(LOCKSTEP_SANITIZE)
  # The kernels are tested as they are shipped.
  target_compile_options(lockstep_optimized PRIVATE -O3)
endif()
# Highway includes these in themselves, once for each instruction set. Their requests to unroll a
# loop are hints, which Clang cannot always follow once a sanitizer has added its checks.
lockstep_glob(lanes "lanes.cpp" optimized)
set_source_files_properties(${lanes} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>")
# These lead to libdw, so the linker must be able to leave them out.
set_source_files_properties(base/os/debug_info.cpp fuzz/corpus/instrumentation.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# So does this to libFuzzer. Its hooks need their tail calls in a debug build too.
set_source_files_properties(fuzz/campaign/libfuzzer.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
  "-O2;-fno-sanitize=all;$<$<CXX_COMPILER_ID:Clang>:-Wno-unused-command-line-argument>")

add_executable(lockstep_program cli/main.cpp)
lockstep_target(lockstep_program)
set_target_properties(lockstep_program PROPERTIES OUTPUT_NAME lockstep)
target_link_libraries(lockstep_program PRIVATE lockstep)

# These are the same program with its games compiled again, and instrumented. The linker takes their
# objects in place of the library's.
get_target_property(game_sources lockstep_games SOURCES)
get_target_property(optimized_sources lockstep_optimized SOURCES)
foreach(kind covered sanitized guided)
  add_executable(lockstep_${kind} EXCLUDE_FROM_ALL cli/main.cpp ${game_sources} ${optimized_sources})
  lockstep_target(lockstep_${kind})
  target_link_libraries(lockstep_${kind} PRIVATE lockstep hwy::hwy)
endforeach()
lockstep_cover(lockstep_covered)
lockstep_sanitize(lockstep_sanitized)
lockstep_guide(lockstep_guided)

if(LOCKSTEP_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(LOCKSTEP_TESTS)
  include(cmake/tests.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT LOCKSTEP_STATIC)
  include(cmake/install.cmake)
endif()
