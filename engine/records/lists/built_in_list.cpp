// The lists that are built into the program: the English words, and the offensive ones.
#include <algorithm>

#include "engine/base/byte_scan.h"
#include "engine/base/embed.h"
#include "engine/base/unicode.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/records/record/cells.h"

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

std::span<const std::string> offensive_words() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> words;
    for (std::string_view text = gridwalk_offensive(); !text.empty();) {
      std::string_view line = take_row(text, '\n');
      if (line.starts_with('#')) continue;
      while (!line.empty()) words.emplace_back(take_row(line, ' '));
    }
    std::ranges::sort(words);
    return words;
  }();
  return all;
}

bool is_offensive(std::string_view word) {
  if (is_printable_ascii(word))
    return std::ranges::binary_search(offensive_words(), word, std::less());
  return std::ranges::binary_search(offensive_words(), match_key(word, /*fold_accents=*/true));
}

StraightWords offensive_lines(std::vector<std::string> texts_of_faces) {
  static const StraightWords::Trie trie(offensive_words());
  for (std::string& text : texts_of_faces) text = match_key(text, /*fold_accents=*/true);
  return {trie, std::move(texts_of_faces)};
}

}  // namespace gridwalk
