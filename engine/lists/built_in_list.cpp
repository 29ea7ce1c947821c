#include "engine/lists/built_in_list.h"

// The assembler takes in a megabyte at once, where a compiler would need seconds for an array.
#define GRIDWALK_EMBED(name, path)                                           \
  asm(".pushsection .rodata\n.hidden " #name "_begin, " #name "_end\n" #name \
      "_begin: .incbin \"" path "\"\n" #name "_end:\n.popsection");          \
  extern "C" [[gnu::visibility("hidden")]] const char name##_begin[], name##_end[]

GRIDWALK_EMBED(gridwalk_words, GRIDWALK_WORD_LIST);
GRIDWALK_EMBED(gridwalk_notice, GRIDWALK_WORD_LIST_COPYRIGHT);

namespace gridwalk {

std::string_view built_in_list_text() { return {gridwalk_words_begin, gridwalk_words_end}; }
std::string_view built_in_list_copyright() { return {gridwalk_notice_begin, gridwalk_notice_end}; }

}  // namespace gridwalk
