include(CMakePackageConfigHelpers)

if(TARGET lockstep_benchmark)
  # `./run` builds only the program, so installing must build the rest. It does so before it copies
  # any file, so that all the files are of one version.
  install(CODE "execute_process(
    COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]]
            --target lockstep_benchmark lockstep_program
    COMMAND_ERROR_IS_FATAL ANY)")
  install(TARGETS lockstep_benchmark EXPORT lockstep-targets)
endif()
install(TARGETS lockstep_program)
install(TARGETS lockstep EXPORT lockstep-targets)
install(DIRECTORY include/lockstep TYPE INCLUDE)
install(FILES README.md README.ko.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

# Installs as `file` what the program prints for the remaining arguments. The program runs at install
# time, so that a build never has to run it.
function(install_output file)
  list(JOIN ARGN " " arguments)
  string(MAKE_C_IDENTIFIER ${file} name)
  set(draft ${PROJECT_BINARY_DIR}/${name})
  install(CODE "execute_process(COMMAND [[$<TARGET_FILE:lockstep_program>]] ${arguments}
    OUTPUT_FILE [[${draft}]] COMMAND_ERROR_IS_FATAL ANY)")
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME file_name)
  install(FILES ${draft} DESTINATION ${folder} RENAME ${file_name})
  # A draft left by `sudo cmake --install` would belong to root, and stop the next install.
  install(CODE "file(REMOVE [[${draft}]])")
endfunction()
install_output(${CMAKE_INSTALL_MANDIR}/man1/lockstep.1 manual --lang en)
install_output(${CMAKE_INSTALL_MANDIR}/ko/man1/lockstep.1 manual --lang ko)
install_output(${CMAKE_INSTALL_DATADIR}/bash-completion/completions/lockstep completion bash)
install_output(${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions/_lockstep completion zsh)
install_output(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d/lockstep.fish completion fish)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lockstep)
install(EXPORT lockstep-targets NAMESPACE lockstep:: DESTINATION ${package_folder})
configure_package_config_file(cmake/lockstep-config.cmake.in lockstep-config.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(lockstep-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/lockstep-config.cmake
              ${PROJECT_BINARY_DIR}/lockstep-config-version.cmake
              cmake/addresses.cmake cmake/embed.cmake cmake/instrument.cmake cmake/libraries.cmake
              cmake/write_embedded.cmake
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
    "default-jdk-headless, nodejs, pypy3, gettext, libboost-locale-dev, libcmark-gfm-dev, libdw-dev, libfmt-dev, libgumbo-dev, libhwy-dev, libicu-dev, librapidcheck-dev, libseccomp-dev, libgtest-dev, libbenchmark-dev, libclang-rt-dev, parallel, rsync")
include(CPack)
