# What all of lockstep's own targets have in common.

# Sets `result` to the files that match `pattern` under the folders that follow, as paths from the
# root. The build notices a new file by itself.
function(lockstep_glob result pattern)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/${pattern}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

function(lockstep_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${LOCKSTEP_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    $<$<BOOL:${LOCKSTEP_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # After inlining, GCC sees faults inside std::string, std::optional and our libraries that are
    # not there. The sanitizers look for the real ones.
    target_compile_options(${target} PRIVATE
      -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds -Wno-maybe-uninitialized)
    # By default it collects its garbage from 128 MiB on, which costs a large unit a twentieth more.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=524288)
  endif()
  if(LOCKSTEP_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${LOCKSTEP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${LOCKSTEP_SANITIZE})
  endif()
endfunction()

# Makes a part of the library from the files in the caller's `sources` that match `regex`, and removes
# them from that list. `level` is the part's optimization in a release build. A part that is PROFILED
# gets the debug information that gives a profile its source lines.
function(lockstep_part name regex level)
  set(matching ${sources})
  list(FILTER matching INCLUDE REGEX ${regex})
  list(REMOVE_ITEM sources ${matching})
  set(sources ${sources} PARENT_SCOPE)

  set(part lockstep_${name})
  add_library(${part} OBJECT ${matching})
  lockstep_target(${part})
  target_include_directories(${part} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${part} PRIVATE LOCKSTEP_VERSION="${PROJECT_VERSION}")
  target_compile_options(${part} PRIVATE $<$<CONFIG:Release>:${level}>)
  if(PROFILED IN_LIST ARGN)
    # Debian 12's valgrind gives up on a program that has Clang's DWARF 5 in it.
    target_compile_options(${part} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-gdwarf-4> -g1)
  endif()
  target_link_libraries(${part} PRIVATE
    Boost::locale CLI11::CLI11 cmark-gfm::cmark-gfm dw::dw elf::elf fmt::fmt gumbo::gumbo hwy::hwy
    ICU::i18n nlohmann_json::nlohmann_json rapidcheck seccomp::seccomp)
  target_sources(lockstep PRIVATE $<TARGET_OBJECTS:${part}>)
endfunction()
