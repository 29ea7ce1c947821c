#include "engine/puzzles/boggle/generate/given_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/boggle/generate/boggle_judge.h"
#include "core/boggle/pack/packer.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"

namespace gridwalk::boggle {
namespace {

// With a tile that is q or qu, each qu can be spelled in two ways.
constexpr std::size_t kMostEitherQus = 6;

// Bit i of `apart` gives the u of the i-th qu a cell of its own; `qus` counts them.
pack::Word faces_of(const std::string& word, QTile q, const Folding& folding, std::size_t apart,
                    std::size_t& qus, FaceSet& faces) {
  const std::string key = folding.key(word);
  pack::Word spelled;
  for (std::string_view rest = key; !rest.empty();) {
    const std::string cell(take_cell(rest));
    spelled.push_back(faces.face(cell));
    if (cell != "q" || q == QTile::kPlain) continue;
    if (std::string_view after = rest; !after.empty() && take_cell(after) == "u") {
      if ((apart >> std::min(qus++, kMostEitherQus) & 1) == 0) rest = after;
    } else if (q == QTile::kQu) {
      throw UsageError(fmt::format("'{}' has a q with no u, and a q tile spells qu; give {} plain",
                                   word, option_name("q")));
    }
  }
  return spelled;
}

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

std::vector<std::vector<pack::Word>> spellings_of(std::span<const std::string> words, QTile q,
                                                  const Folding& folding, FaceSet& faces) {
  std::vector<std::vector<pack::Word>> spellings;
  for (std::size_t apart = 0, ways = 1; apart < ways; ++apart) {
    std::size_t qus = 0;
    std::vector<pack::Word>& spelled = spellings.emplace_back();
    for (const std::string& word : words) {
      spelled.push_back(faces_of(word, q, folding, apart, qus, faces));
    }
    if (q != QTile::kEither) continue;
    if (qus > kMostEitherQus) {
      throw UsageError(fmt::format("the words have qu {} times, past the limit of {} for {} either",
                                   qus, kMostEitherQus, option_name("q")));
    }
    ways = std::size_t{1} << qus;
  }
  return spellings;
}

std::string why_no_board(const pack::Request& request, const pack::Shape* shape,
                         pack::Status status) {
  const std::string board = board_of_shape(shape);
  if (status == pack::Status::kUndecided) {
    return fmt::format("the budget of steps ran out with no {} found, nor proof that there is none",
                       board);
  }
  const std::size_t needed = pack::fewest_cells(request);
  const std::size_t cells = shape != nullptr ? shape->cells.size() : pack::kMostCells;
  const std::string_view limit = shape != nullptr ? "it has" : "the limit is";
  if (needed > cells || (request.tile && shape != nullptr && needed < cells)) {
    return fmt::format("there is no {}: the words {} {}, and {} {}", board,
                       request.tile ? "fill" : "need at least", counted(needed, "cell"), limit,
                       cells);
  }
  return fmt::format("there is no {} {}{}{}{}", board,
                     request.tile ? "that these words tile" : "with these words",
                     request.span ? ", with the span across it" : "",
                     request.is_spoiled ? ", and no blocked word" : "",
                     request.offensive != nullptr ? ", that is fit to print" : "");
}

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
