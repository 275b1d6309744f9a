# It builds by itself against an installed lockstep, and as a part of lockstep's tests.
cmake_minimum_required(VERSION 3.22)
project(othello LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(lockstep REQUIRED)
endif()

foreach(program othello othello_sanitized othello_guided)
  add_executable(${program} main.cpp)
  target_link_libraries(${program} PRIVATE lockstep::lockstep)
endforeach()
lockstep_sanitize(othello_sanitized)
lockstep_guide(othello_guided)
