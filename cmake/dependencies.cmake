# The libraries that lockstep is built with. scripts/packages.sh and environment.yml install them.

find_package(Threads REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

if(LOCKSTEP_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  set(Boost_USE_STATIC_LIBS ON)
  add_link_options(-static)
  # Debian has these two only as shared libraries, and their headers are enough.
  add_library(fmt::fmt INTERFACE IMPORTED)
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
  add_library(hwy::hwy INTERFACE IMPORTED)
else()
  find_package(fmt REQUIRED)
  find_package(hwy QUIET)
  if(NOT hwy_FOUND OR hwy_VERSION VERSION_LESS 1.0)
    message(FATAL_ERROR "lockstep needs Highway 1.0 or newer. Where the system has none, as on "
                        "Ubuntu 22.04, environment.yml has it: see docs/installing.md.")
  endif()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
find_package(Boost REQUIRED CONFIG COMPONENTS locale)
find_package(ICU REQUIRED COMPONENTS uc i18n data)
if(LOCKSTEP_STATIC)
  # Unlike a shared library, an archive does not name the libraries that it needs.
  target_link_libraries(ICU::uc INTERFACE ICU::data)
  target_link_libraries(ICU::i18n INTERFACE ICU::uc)
  target_link_libraries(Boost::locale INTERFACE ICU::i18n)
endif()
