include(CMakePackageConfigHelpers)

install(TARGETS lockstep_program)
install(TARGETS lockstep EXPORT lockstep-targets)
if(TARGET lockstep_benchmark)
  install(TARGETS lockstep_benchmark EXPORT lockstep-targets)
endif()
install(DIRECTORY include/lockstep TYPE INCLUDE)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lockstep)
install(EXPORT lockstep-targets NAMESPACE lockstep:: DESTINATION ${package_folder})
configure_package_config_file(cmake/lockstep-config.cmake.in lockstep-config.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(lockstep-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/lockstep-config.cmake
              ${PROJECT_BINARY_DIR}/lockstep-config-version.cmake
              cmake/cover.cmake cmake/embed.cmake cmake/write_embedded.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The lockstep maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Finds a small board on which two implementations of a grid game disagree.")
# `check` needs the tools of a solution's language, and the library needs its own dependencies.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, gdb, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "default-jdk-headless, nodejs, pypy3, libfmt-dev, libhwy-dev, libicu-dev, librapidcheck-dev, libgtest-dev, libbenchmark-dev")
include(CPack)
