# Builds files into a program. This file is installed with the library, so that other projects can
# call lockstep_embed_corpus, lockstep_embed_rule_pages and lockstep_embed_translations.

# Adds a source file to `target` that defines `std::span<const lockstep::EmbeddedFile> function()`.
# The function's name may have a namespace. The files follow, as paths from `root`.
function(lockstep_embed target function root)
  string(MAKE_C_IDENTIFIER ${function} name)
  set(list ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  list(JOIN ARGN "\n" lines)
  file(CONFIGURE OUTPUT ${list} CONTENT "@lines@\n" @ONLY)
  list(TRANSFORM ARGN PREPEND ${root}/)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DROOT=${root} -DLIST=${list}
            -DOUTPUT=${output} -P ${script}
    DEPENDS ${ARGN} ${list} ${script}
    COMMENT "Embedding the files of ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# Embeds the cases of a corpus folder, to serve as a game's `embedded_corpus`.
function(lockstep_embed_corpus target function folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${folder}
       ${folder}/*/[!.]*.in ${folder}/*/[!.]*.out ${folder}/*/[!.]*.batch)
  lockstep_embed(${target} ${function} ${folder} ${cases})
endfunction()

# Embeds FOLDER/GAME.md and FOLDER/LANGUAGE/GAME.md, to serve as a game's `rule_pages`.
function(lockstep_embed_rule_pages target function folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/[!.]*.md ${folder}/[a-z][a-z]/[!.]*.md)
  lockstep_embed(${target} ${function} ${folder} ${pages})
endfunction()

# Compiles and embeds FOLDER/LANGUAGE/*.po, to serve as a game's `translations`.
function(lockstep_embed_translations target function folder)
  find_program(LOCKSTEP_MSGCAT msgcat REQUIRED)
  find_program(LOCKSTEP_MSGFMT msgfmt REQUIRED)
  cmake_path(ABSOLUTE_PATH folder)
  string(MAKE_C_IDENTIFIER ${function} name)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${root})
  file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/[a-z][a-z])
  foreach(language IN LISTS languages)
    file(GLOB parts CONFIGURE_DEPENDS ${folder}/${language}/*.po)
    # msgfmt takes each file's header for a second definition, so msgcat joins them first.
    add_custom_command(
      OUTPUT ${root}/${language}.mo
      COMMAND ${LOCKSTEP_MSGCAT} --use-first --output-file=${root}/${language}.po ${parts}
      COMMAND ${LOCKSTEP_MSGFMT} --output-file=${root}/${language}.mo ${root}/${language}.po
      DEPENDS ${parts}
      COMMENT "Compiling the translations into ${language}"
      VERBATIM)
  endforeach()
  list(TRANSFORM languages APPEND .mo)
  lockstep_embed(${target} ${function} ${root} ${languages})
endfunction()
