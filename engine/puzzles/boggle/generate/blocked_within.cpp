#include "engine/puzzles/boggle/generate/blocked_within.h"

#include <algorithm>
#include <string>
#include <vector>

#include "core/utf8.h"

namespace gridwalk::boggle {
namespace {

// For each place between letters, whether one tile might cover both sides, as Qu does.
std::vector<bool> joints_of(std::string_view word, const generate::Palette& palette) {
  std::vector<bool> joined(word.size() + 1);
  for (const LongTile& tile : palette.faces.long_tiles) {
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (!word.substr(at).starts_with(tile.letters)) continue;
      for (std::size_t i = 1; i < tile.letters.size(); ++i) joined[at + i] = true;
    }
  }
  return joined;
}

std::string text_of(std::string_view letters, const Alphabet& alphabet) {
  std::string text;
  for (const char letter : letters) {
    append_code_point(text, alphabet.entries()[static_cast<Letter>(letter)].point);
  }
  return text;
}

}  // namespace

std::optional<WordId> blocked_within(std::string_view planted, const generate::Palette& palette,
                                     const Game& blocked) {
  const Alphabet& alphabet = palette.lexicon->alphabet();
  const std::vector<bool> joined = joints_of(planted, palette);
  for (std::size_t first = 0; first < planted.size(); ++first) {
    if (joined[first]) continue;
    bool reversible = true;
    for (std::size_t end = first + 1; end <= planted.size(); ++end) {
      reversible = reversible && !joined[end];
      if (joined[end]) continue;
      std::string part(planted.substr(first, end - first));
      if (const auto word = blocked.meant_by(text_of(part, alphabet))) return word;
      if (!reversible) continue;
      std::ranges::reverse(part);
      if (const auto word = blocked.meant_by(text_of(part, alphabet))) return word;
    }
  }
  return std::nullopt;
}

}  // namespace gridwalk::boggle
