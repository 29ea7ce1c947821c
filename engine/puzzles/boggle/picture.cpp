#include "engine/puzzles/boggle/word_paths.h"

#include <set>

#include "core/boggle/tracer.h"
#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/board_reader.h"

namespace gridwalk {
namespace {

// Nothing if the words are past a limit of lists.
std::optional<Game> game_of_words(std::span<const std::string> words, boggle::Rules rules,
                                  bool fold_accents) {
  std::set<std::string> spellings;
  for (const std::string& word : words) spellings.insert(to_lower(word));
  LoadedList list;
  for (const std::string& spelling : spellings) {
    const std::string key = match_key(spelling, fold_accents);
    if (key.empty() || count_code_points(key) > kMaxListedWordLetters) continue;
    list.words.spellings.push_back(spelling);
    list.words.keys.push_back(key);
  }
  rules.min_length = 1;
  try {
    return std::make_optional<Game>(std::move(list), std::move(rules), fold_accents);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Path> trace_words(const Record& record, std::span<const std::string> words,
                              boggle::Rules rules, bool fold_accents) {
  constexpr std::uint64_t kStepsPerWord = 5'000'000;
  std::vector<Path> paths(words.size());
  const std::optional<Game> game = game_of_words(words, std::move(rules), fold_accents);
  boggle::Board board;
  if (!game || !BoardReader(*game).read(record, board).empty() || board.tiles.empty()) return paths;

  boggle::Budget budget;
  boggle::Tracer tracer(game->lexicon());
  tracer.prepare(board, budget);
  const boggle::CellRange starts{0, board.tiles.size()};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<boggle::WordId> word = game->find(words[i]);
    if (!word) continue;
    budget = boggle::Budget(kStepsPerWord);
    const std::string_view letters = game->lexicon().letters(*word);
    const bool found = board.bonuses.empty() ? tracer.find_first(letters, starts)
                                             : tracer.find_best(letters, starts);
    if (found) paths[i].assign(tracer.path().begin(), tracer.path().end());
  }
  return paths;
}

}  // namespace gridwalk
