// The word lists that are built into the program, as text.
#include "engine/base/embed.h"
#include "engine/records/lists/word_list_reader.h"

GRIDWALK_EMBED(gridwalk_common, GRIDWALK_TIERS "/common.txt")
GRIDWALK_EMBED(gridwalk_game, GRIDWALK_TIERS "/game.txt")
GRIDWALK_EMBED(gridwalk_accepted, GRIDWALK_TIERS "/accepted.txt")
GRIDWALK_EMBED(gridwalk_notice, GRIDWALK_WORD_LIST_COPYRIGHT)
GRIDWALK_EMBED(gridwalk_offensive, GRIDWALK_ENGINE "/records/lists/offensive_words.txt")

namespace gridwalk {

std::string_view built_in_list_text(Tier tier) {
  if (tier == Tier::kCommon) return gridwalk_common();
  if (tier == Tier::kGame) return gridwalk_game();
  return gridwalk_accepted();
}

std::string_view built_in_list_copyright() { return gridwalk_notice(); }

std::string_view offensive_words_text() { return gridwalk_offensive(); }

}  // namespace gridwalk
