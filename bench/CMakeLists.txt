find_package(benchmark)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark was not found, so the benchmarks are left out")
  return()
endif()

# The benchmarks of any game, for lockstep::run_benchmarks.
file(GLOB benchmark_sources CONFIGURE_DEPENDS *.cpp compare/*.cpp profile/*.cpp side/*.cpp)
list(FILTER benchmark_sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(lockstep_benchmark STATIC ${benchmark_sources})
add_library(lockstep::benchmark ALIAS lockstep_benchmark)
lockstep_target(lockstep_benchmark)
set_target_properties(lockstep_benchmark PROPERTIES EXPORT_NAME benchmark)
target_compile_definitions(lockstep_benchmark PRIVATE
  LOCKSTEP_MIN_TIME_HAS_UNIT=$<VERSION_GREATER:${benchmark_VERSION},1.7.1>)
target_link_libraries(lockstep_benchmark
  PUBLIC lockstep
  PRIVATE benchmark::benchmark fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(PROJECT_IS_TOP_LEVEL)
  add_executable(lockstep_bench main.cpp)
  lockstep_target(lockstep_bench)
  target_link_libraries(lockstep_bench PRIVATE lockstep_benchmark)

  # A benchmark program with a planted slowdown, for trying `compare` itself.
  add_executable(lockstep_planted measure/planted/main.cpp)
  lockstep_target(lockstep_planted)
  target_link_libraries(lockstep_planted PRIVATE lockstep_benchmark)

  # The figures in the docs that are not timings of a turn loop.
  file(GLOB measures CONFIGURE_DEPENDS measure/*.cpp)
  add_executable(lockstep_measure ${measures})
  lockstep_target(lockstep_measure)
  target_compile_definitions(lockstep_measure PRIVATE LOCKSTEP_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(lockstep_measure PRIVATE lockstep fmt::fmt)
endif()
