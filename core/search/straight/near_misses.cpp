// Two wrong letters go either into one copy of the word, leaving a second copy right, or one into
// each. They are half the word apart, so both boards have the same short runs of letters:
//
//   true    planet   pxanqt
//   false   pxanet   planqt
#include "core/search/straight/near_misses.h"

#include <algorithm>
#include <utility>

namespace gridwalk::straight {
namespace {

std::string with_wrong_letter(std::string word, std::size_t place, int alphabet_size,
                              Random& random) {
  const int right = static_cast<unsigned char>(word[place]);
  const int other = random.between(1, alphabet_size - 1);
  word[place] = static_cast<char>(other < right ? other : other + 1);
  return word;
}

// Both answers draw the same random numbers. The first line alone decides the answer.
std::vector<std::string> lines_for(const NearMissRequest& request, const std::string& word,
                                   bool is_true, Random& random) {
  const auto misspelled = [&](std::size_t place) {
    return with_wrong_letter(word, place, request.alphabet_size, random);
  };
  const std::size_t first = random.below(word.size());
  const std::size_t second = (first + word.size() / 2) % word.size();
  std::vector<std::string> lines{misspelled(first), misspelled(second)};
  if (is_true) lines[1][first] = std::exchange(lines[0][first], word[first]);
  for (int i = 0; i < request.more_decoys; ++i)
    lines.push_back(misspelled(random.below(word.size())));
  return lines;
}

}  // namespace

bool is_unwanted(const NearMissRequest& request, const std::string& line) {
  return (request.blocked != nullptr && request.blocked->lies_along(line)) ||
         (request.offensive != nullptr &&
          !request.offensive->find<char>({1, static_cast<int>(line.size())}, line).empty());
}

bool pack_near_misses(const NearMissRequest& request, const std::string& word, bool is_true,
                      Packer& packer, Random& random) {
  constexpr std::uint64_t kStepsPerCell = 2000;
  constexpr std::size_t kCellsPerLetter = 3;
  Request sheet{.directions = request.directions,
                .alphabet_size = request.alphabet_size,
                .unique = {&word, 1},
                .blocked = request.blocked,
                .offensive = request.offensive};
  const std::string backwards(word.rbegin(), word.rend());
  const std::size_t most_lines = request.shape.cells.size() / word.size() / kCellsPerLetter + 1;
  for (std::string& line : lines_for(request, word, is_true, random)) {
    const bool is_decoy = !sheet.words.empty() || !is_true;
    // The packer passes over whatever lies along a line that it was given.
    if (is_decoy && (line == word || line == backwards || is_unwanted(request, line))) continue;
    if (sheet.words.size() < most_lines && std::ranges::count(sheet.words, line) == 0)
      sheet.words.push_back(std::move(line));
  }
  for (int letter = 1; letter <= request.alphabet_size && !request.fills_with_word; ++letter)
    sheet.filler += static_cast<char>(letter);
  for (const std::string& line : sheet.words) sheet.filler += line;
  search::Budget budget(kStepsPerCell * request.shape.cells.size());
  return !sheet.words.empty() &&
         packer.pack(sheet, request.shape, budget, random) == Status::kFound;
}

}  // namespace gridwalk::straight
