# Installed with the library, for lockstep_cover.

# Instruments the sources of a program, so that its `corpus` commands also count the branches of the
# engines' code. That makes it slow: give it a target of its own.
function(lockstep_cover target)
  # With more optimization, branches merge and lose their lines. Partitioning moves what only an
  # exception reaches out of each function, and addr2line confuses the files of DWARF 5.
  target_compile_options(${target} PRIVATE -O1 -fno-inline -gdwarf-4 -g1 -fsanitize-coverage=trace-pc
    $<$<CXX_COMPILER_ID:GNU>:-freorder-blocks-and-partition>)
  set(marker ${CMAKE_CURRENT_BINARY_DIR}/lockstep_is_covered.cpp)
  file(CONFIGURE OUTPUT ${marker} CONTENT "extern \"C\" const char lockstep_is_covered = 1;\n")
  target_sources(${target} PRIVATE ${marker})
endfunction()
