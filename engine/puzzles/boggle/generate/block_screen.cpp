#include "engine/puzzles/boggle/generate/block_screen.h"

#include <set>

#include "core/boggle/generate/boggle_judge.h"
#include "core/utf8.h"
#include "engine/base/unicode.h"

namespace gridwalk::boggle {
namespace {

// In the letters of the lexicon, a tile at a time. With `joins_qu`, those two are one.
std::vector<std::string> tiles_along(std::string_view key, const Alphabet& alphabet,
                                     bool joins_qu) {
  std::vector<std::string> tiles;
  for (char32_t last = 0; !key.empty();) {
    const char32_t point = take_code_point(key);
    if (!joins_qu || last != 'q' || point != 'u') tiles.emplace_back();
    tiles.back() += static_cast<char>(alphabet.letter(last = point));
  }
  return tiles;
}

void add_words_within(std::string_view letters, const Lexicon& lexicon, std::set<WordId>& found) {
  const std::span<const WordId> words = lexicon.playable();
  const auto letters_of = [&](WordId word) { return lexicon.letters(word); };
  for (; !letters.empty(); letters.remove_prefix(1)) {
    for (std::size_t length = 1; length <= letters.size(); ++length) {
      const std::string_view part = letters.substr(0, length);
      const auto next = std::ranges::lower_bound(words, part, {}, letters_of);
      if (next == words.end() || !letters_of(*next).starts_with(part)) break;
      if (letters_of(*next) == part) found.insert(*next);
    }
  }
}

}  // namespace

std::vector<WordId> blocked_within(std::span<const std::string> given, const Game& blocked) {
  std::set<WordId> found;
  for (const std::string& word : given) {
    const std::vector<std::string> tiles =
        tiles_along(blocked.folding().key(word), blocked.lexicon().alphabet(),
                    blocked.rules().q != QTile::kPlain);
    std::string forwards;
    std::string backwards;
    for (const std::string& tile : tiles) {
      forwards += tile;
      backwards.insert(0, tile);
    }
    add_words_within(forwards, blocked.lexicon(), found);
    add_words_within(backwards, blocked.lexicon(), found);
  }
  return {found.begin(), found.end()};
}

bool BlockScreen::has_any(Size size, std::span<const generate::Face> faces) {
  palette_.paint(size, faces, board_);
  solver_.solve({&board_, 1}, exempt_.empty() ? Detail::kScore : Detail::kWords, {&answer_, 1});
  return answer_.failure != Failure::kNone || generate::count_unless_exempt(answer_, exempt_) > 0;
}

}  // namespace gridwalk::boggle
