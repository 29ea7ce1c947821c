#include "engine/records/lists/built_in_list.h"

// The assembler takes in a megabyte at once, where a compiler would need seconds for an array.
#define GRIDWALK_EMBED(name, path)                                           \
  asm(".pushsection .rodata\n.hidden " #name "_begin, " #name "_end\n" #name \
      "_begin: .incbin \"" path "\"\n" #name "_end:\n.popsection");          \
  extern "C" [[gnu::visibility("hidden")]] const char name##_begin[], name##_end[]

GRIDWALK_EMBED(gridwalk_common, GRIDWALK_TIERS "/common.txt");
GRIDWALK_EMBED(gridwalk_game, GRIDWALK_TIERS "/game.txt");
GRIDWALK_EMBED(gridwalk_accepted, GRIDWALK_TIERS "/accepted.txt");
GRIDWALK_EMBED(gridwalk_notice, GRIDWALK_WORD_LIST_COPYRIGHT);
GRIDWALK_EMBED(gridwalk_offensive, GRIDWALK_LISTS "/offensive_words.txt");

namespace gridwalk {

std::string_view built_in_list_text(Tier tier) {
  if (tier == Tier::kCommon) return {gridwalk_common_begin, gridwalk_common_end};
  if (tier == Tier::kGame) return {gridwalk_game_begin, gridwalk_game_end};
  return {gridwalk_accepted_begin, gridwalk_accepted_end};
}

std::string_view built_in_list_copyright() { return {gridwalk_notice_begin, gridwalk_notice_end}; }

std::string_view offensive_words_text() {
  return {gridwalk_offensive_begin, gridwalk_offensive_end};
}

}  // namespace gridwalk
