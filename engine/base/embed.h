// Builds a file into the program. The assembler takes in a megabyte at once, where a compiler would
// need seconds for an array.
#pragma once

#include <string_view>

// Defines name(), which gives the file's text. Use it outside any namespace.
#define GRIDWALK_EMBED(name, path)                                                  \
  asm(".pushsection .rodata\n.hidden " #name "_begin, " #name "_end\n" #name        \
      "_begin: .incbin \"" path "\"\n" #name "_end:\n.popsection");                 \
  extern "C" [[gnu::visibility("hidden")]] const char name##_begin[], name##_end[]; \
  inline std::string_view name() { return {name##_begin, name##_end}; }
