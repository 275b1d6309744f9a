# Writes OUTPUT, a source file that defines embedded_files() (base/embedded.h) to hold each file
# that LIST names. Run with `cmake -DROOT=... -DLIST=... -DOUTPUT=... -P embed.cmake`.
file(STRINGS "${LIST}" paths ENCODING UTF-8)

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

file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"

std::span<const lockstep::EmbeddedFile> lockstep::embedded_files() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
