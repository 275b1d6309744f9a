# Older compilers do not know the levels of x86-64, such as "x86-64-v3", by which
# optimized/targets.h picks a kernel.
set(oldest_GNU 12)
set(oldest_Clang 18)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR
    "lockstep needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, or a newer one, but "
    "${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}. Name another compiler in the "
    "variable CXX and remove ${CMAKE_BINARY_DIR}, or see docs/installing.md for other ways.")
endif()
