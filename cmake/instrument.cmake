# Three ways to instrument the sources of a program. Each makes it slow, so give it a target of its
# own. This file is installed with the library, so that other projects can call them.

# Its `corpus` commands also count the branches of the engines' code.
function(lockstep_cover target)
  # With any optimization, a short `if` would lose its branch. Clang's flags move the code that only
  # an exception reaches out of each function, so that it is not counted.
  target_compile_options(${target} PRIVATE -O0 -g1 -fPIE -fsanitize-coverage=trace-pc
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-fsplit-machine-functions -mllvm -mfs-split-ehcode>")
  # The relocations tell the program where the compiler has put its calls.
  target_link_options(${target} PRIVATE LINKER:--emit-relocs)
endfunction()

# A report of AddressSanitizer or UndefinedBehaviorSanitizer, or an index out of range in the standard
# library, is a finding. It also has the variables that a debugger shows.
function(lockstep_sanitize target)
  target_compile_options(${target} PRIVATE -Og -g -fno-omit-frame-pointer -fsanitize=address,undefined)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
  target_link_options(${target} PRIVATE -fsanitize=address,undefined)
endfunction()

# libFuzzer steers its `fuzz` by the branches and the comparisons of the engines' code.
function(lockstep_guide target)
  # The library comes with Clang, and serves GCC as well. CMake runs again if it is installed later.
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
  set(library libclang_rt.fuzzer_no_main)
  foreach(root /usr/lib/llvm-* ${compiler_folder}/..)
    file(GLOB found CONFIGURE_DEPENDS ${root}/lib/clang/*/lib/linux/${library}-${CMAKE_SYSTEM_PROCESSOR}.a
         ${root}/lib/clang/*/lib/${CMAKE_SYSTEM_PROCESSOR}-*/${library}.a)
    list(SORT found COMPARE NATURAL)
    list(APPEND candidates ${found})
  endforeach()
  if(NOT LOCKSTEP_LIBFUZZER)
    list(POP_BACK candidates LOCKSTEP_LIBFUZZER)
  endif()
  if(NOT LOCKSTEP_LIBFUZZER)
    # The error waits until this target is built, so that the others need no libFuzzer.
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
      COMMAND ${CMAKE_COMMAND} -E echo
        "lockstep_guide needs libFuzzer. Install libclang-rt-dev, or compiler-rt from conda-forge, or set LOCKSTEP_LIBFUZZER to its libclang_rt.fuzzer_no_main."
      COMMAND ${CMAKE_COMMAND} -E false)
    return()
  endif()
  target_compile_options(${target} PRIVATE -O1 -g1 -fsanitize-coverage=trace-pc,trace-cmp)
  # fuzz/campaign/libfuzzer.cpp takes these calls.
  set(hooks pc switch cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8)
  list(TRANSFORM hooks PREPEND LINKER:--wrap=__sanitizer_cov_trace_)
  target_link_options(${target} PRIVATE ${hooks} LINKER:--undefined=LLVMFuzzerRunDriver)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${LOCKSTEP_LIBFUZZER})
endfunction()
