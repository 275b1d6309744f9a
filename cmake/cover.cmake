# This file is installed with the library, so that other projects can call lockstep_cover.

# Instruments the sources of a program, so that its `corpus` commands also count the branches of the
# engines' code. That makes the program slow, so give it a target of its own.
function(lockstep_cover target)
  # With more optimization, branches would merge and lose their lines. The last flags move the code
  # that only an exception reaches out of each function, so that it is not counted.
  target_compile_options(${target} PRIVATE -O1 -fno-inline -g1 -fsanitize-coverage=trace-pc
    $<$<CXX_COMPILER_ID:GNU>:-freorder-blocks-and-partition>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-fsplit-machine-functions -mllvm -mfs-split-ehcode>")
  # The relocations tell the program where the compiler has put its calls.
  target_link_options(${target} PRIVATE LINKER:--emit-relocs)
endfunction()
