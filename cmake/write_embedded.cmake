# Writes OUTPUT, a source file that defines FUNCTION to hold each file under ROOT that LIST names.
# embed.cmake runs it as a script.
file(STRINGS "${LIST}" paths ENCODING UTF-8 LENGTH_MINIMUM 1)
list(LENGTH paths count)

function(literal_of hex result)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "\"${escaped}\"sv" PARENT_SCOPE)
endfunction()

set(entries "")
foreach(path IN LISTS paths)
  string(HEX "${path}" path_hex)
  file(READ "${ROOT}/${path}" bytes_hex HEX)
  literal_of("${path_hex}" path_literal)
  literal_of("${bytes_hex}" bytes_literal)
  string(APPEND entries "      {${path_literal}, ${bytes_literal}},\n")
endforeach()

string(REGEX REPLACE "^.*::" "" name ${FUNCTION})
set(definition "std::span<const lockstep::EmbeddedFile> ${name}() {
  using namespace std::string_view_literals;
  static constexpr std::array<lockstep::EmbeddedFile, ${count}> kFiles{{
${entries}  }};
  return kFiles;
}")
if(FUNCTION MATCHES "^(.+)::")
  set(definition "namespace ${CMAKE_MATCH_1} {\n${definition}\n}")
endif()
file(WRITE "${OUTPUT}" "#include <array>
#include <span>

#include <lockstep/embedded.h>

// A full-size board can be longer than the 65,536 characters that every compiler must accept.
#pragma GCC diagnostic ignored \"-Woverlength-strings\"

${definition}
")
