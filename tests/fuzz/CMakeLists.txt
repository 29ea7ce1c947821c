# libFuzzer comes with clang. For coverage of the readers, add -fsanitize=fuzzer-no-link to the flags.
foreach(fuzzer json_cursor_fuzzer record_reader_fuzzer word_list_fuzzer)
  add_executable(${fuzzer} EXCLUDE_FROM_ALL ${fuzzer}.cpp)
  target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${fuzzer} PRIVATE gridwalk_engine)
endforeach()
