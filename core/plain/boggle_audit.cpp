#include "core/plain/boggle_audit.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <vector>

#include "core/limits.h"
#include "core/plain/solvers.h"
#include "core/plain/word_hunt.h"

namespace gridwalk::plain {
namespace {

// More than the solver has for finding the words and for scoring them together, so that what it
// answers can nearly always be checked.
constexpr std::uint64_t kHuntSteps = 1'500'000'000;
constexpr std::uint64_t kHuntStepsPerCell = 12'288;

constexpr std::uint64_t kWalkStepsPerCell = 4096;

std::vector<std::uint64_t> values_by_letter(const boggle::Lexicon& lexicon) {
  const auto& given = lexicon.rules().letter_values;
  std::vector<std::uint64_t> values;
  for (const boggle::Alphabet::Entry& letter : lexicon.alphabet().entries()) {
    values.push_back(given.contains(letter.point) ? given.at(letter.point) : 0);
  }
  return values;
}

std::uint64_t length_points(const boggle::Rules& rules, std::ptrdiff_t length) {
  std::uint64_t points = rules.points.begin()->second;
  for (const auto& [from, value] : rules.points) {
    if (from <= length) points = value;
  }
  const std::ptrdiff_t extra_letters = length - rules.points.rbegin()->first;
  return points + std::max<std::ptrdiff_t>(extra_letters, 0) * rules.points_per_extra_letter;
}

WordHunt hunt_on(const boggle::Board& board, const boggle::Rules& rules) {
  return {board, rules.neighbours, kHuntSteps + kHuntStepsPerCell * board.tiles.size()};
}

// Where paths are too many to walk them all, each word is looked for by itself.
std::vector<boggle::WordId> words_on(const boggle::Lexicon& lexicon, const boggle::Board& board,
                                     WordHunt& hunt) {
  if (auto walked = find_words(lexicon, board, kWalkStepsPerCell * board.tiles.size() + 1)) {
    return std::move(*walked);
  }
  std::vector<boggle::WordId> words;
  std::ranges::copy_if(lexicon.playable(), std::back_inserter(words),
                       [&](boggle::WordId word) { return hunt.finds(lexicon.letters(word)); });
  return words;
}

}  // namespace

std::optional<ScoredWords> audit_boggle(const boggle::Lexicon& lexicon,
                                        const boggle::Board& board) {
  const boggle::Rules& rules = lexicon.rules();
  const std::vector<std::uint64_t> values = values_by_letter(lexicon);
  WordHunt hunt = hunt_on(board, rules);
  ScoredWords scored;
  for (const boggle::WordId word : words_on(lexicon, board, hunt)) {
    const std::string_view letters = lexicon.letters(word);
    std::uint64_t points = length_points(rules, std::ssize(letters));
    if (board.bonuses.empty()) {
      for (const boggle::Letter letter : letters) points += values[letter];
    } else {
      points += hunt.best_value(letters, values);
    }
    scored[word] = points;
  }
  if (hunt.is_out_of_steps()) return std::nullopt;
  return scored;
}

std::optional<CellCounts> audit_hints(const boggle::Lexicon& lexicon, const boggle::Board& board,
                                      const ScoredWords& words) {
  WordHunt hunt = hunt_on(board, lexicon.rules());
  const std::vector<std::uint32_t> zeros(board.tiles.size());
  CellCounts counts{zeros, zeros};
  for (const auto& [word, points] : words) {
    std::set<std::size_t> starts;
    std::set<std::size_t> uses;
    hunt.for_each_path(lexicon.letters(word), [&](std::span<const std::size_t> path) {
      starts.insert(path.front());
      uses.insert(path.begin(), path.end());
    });
    for (const std::size_t place : starts) ++counts.starts[place];
    for (const std::size_t place : uses) ++counts.uses[place];
  }
  if (hunt.is_out_of_steps()) return std::nullopt;
  return counts;
}

std::uint64_t score_of(const ScoredWords& words) {
  std::uint64_t score = 0;
  for (const auto& [word, points] : words) score = std::min(score + points, kMaxScore + 1);
  return score;
}

}  // namespace gridwalk::plain
