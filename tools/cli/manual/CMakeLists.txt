# The manual page, the completion and the types of Python's keywords are made from the table of
# options, so they cannot go stale.
add_executable(gridwalk_manual)
gridwalk_sources(gridwalk_manual *.cpp)
target_link_libraries(gridwalk_manual PRIVATE gridwalk_tools)

add_custom_command(OUTPUT gridwalk.1.gz gridwalk.bash _keywords.py DEPENDS gridwalk_manual
  COMMAND gridwalk_manual gridwalk.1 gridwalk.bash _keywords.py
  COMMAND gzip -9nf gridwalk.1)
add_custom_target(gridwalk_manual_files ALL DEPENDS gridwalk.1.gz gridwalk.bash)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridwalk.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridwalk.bash RENAME gridwalk
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
