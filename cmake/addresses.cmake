# Mistakes tell decisions apart by their addresses, and --icf=all gives equal functions one address.
# So where a project links with that flag, `library` switches it off for the programs that use it.
# The flag cannot be passed always, as GNU ld does not know it.
function(lockstep_keep_addresses library)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  get_directory_property(options LINK_OPTIONS)
  set(flags ${CMAKE_CXX_FLAGS} ${CMAKE_EXE_LINKER_FLAGS} ${CMAKE_EXE_LINKER_FLAGS_${type}} ${options})
  if(flags MATCHES "-icf=all")
    target_link_options(${library} INTERFACE $<BUILD_INTERFACE:LINKER:--icf=none>)
  endif()
endfunction()
