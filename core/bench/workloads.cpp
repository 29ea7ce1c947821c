#include "core/bench/workloads.h"

#include <algorithm>

#include "core/random.h"

namespace gridwalk::bench {
namespace {

constexpr std::size_t kSearchWordLetters = 15;
constexpr int kStems = 70'000;

constexpr auto kOnsets = std::to_array<std::string_view>(
    {"",  "",  "b", "c", "c", "d", "f", "g",  "h",  "l",  "l",  "m",  "n",  "p",  "p",  "r",
     "r", "s", "s", "t", "t", "v", "w", "bl", "br", "ch", "cr", "gr", "pr", "sh", "st", "tr"});
constexpr auto kVowels = std::to_array<std::string_view>(
    {"a", "a", "a", "e", "e", "e", "e", "i", "i", "i", "o", "o", "u", "y", "ea", "ou"});
constexpr auto kCodas =
    std::to_array<std::string_view>({"",  "",  "",  "",  "",  "",  "d", "k", "l",  "m",
                                     "n", "n", "r", "r", "s", "t", "x", "z", "nt", "ll"});
constexpr auto kEndings = std::to_array<std::string_view>(
    {"s", "s", "s", "ed", "er", "ers", "es", "ing", "ly", "est", "ness", "ation"});

std::string drawn(std::string_view letters, Size size, Random& random) {
  std::string text;
  for (std::size_t cell = 0; cell < size.cells(); ++cell) {
    if (cell > 0 && cell % size.cols == 0) text += '/';
    text += random.pick(letters);
  }
  return text;
}

}  // namespace

std::vector<Question> questions_of(const Workload& workload) {
  Random random(workload.size.cells(), static_cast<std::uint64_t>(workload.asked));
  std::vector<Question> questions(workload.boards);
  for (Question& question : questions) {
    question.board = drawn(workload.letters, workload.size, random);
    if (workload.twist == Twist::kBonuses)
      question.bonus = drawn("...........ddtDT", workload.size, random);
    if (workload.twist == Twist::kWildcard) {
      const std::size_t cell = random.below(workload.size.cells());
      question.board[cell + cell / workload.size.cols] = '?';
    }
    if (workload.asked != Asked::kFound) continue;
    question.word = drawn(workload.letters, {1, kSearchWordLetters}, random);
  }
  return questions;
}

std::vector<std::string> seeded_words() {
  Random random(0);
  std::vector<std::string> words;
  for (int i = 0; i < kStems; ++i) {
    std::string stem;
    for (int syllables = random.chance(0.03) ? 1 : random.between(2, 3); syllables > 0;
         --syllables) {
      stem += random.pick(kOnsets);
      stem += random.pick(kVowels);
      stem += random.pick(kCodas);
    }
    for (int forms = random.between(0, 3); forms > 0; --forms) {
      words.push_back(stem + std::string(random.pick(kEndings)));
    }
    words.push_back(std::move(stem));
  }
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

boggle::Rules workload_rules(Twist twist) {
  boggle::Rules rules;
  rules.min_length = 3;
  rules.points = {{3, 1}, {5, 2}, {6, 3}, {7, 5}, {8, 11}};
  for (char letter = 'a'; twist == Twist::kBonuses && letter <= 'z'; ++letter) {
    rules.letter_values[letter] = 11 - std::ranges::count(kBoggleLetters, letter);
  }
  return rules;
}

}  // namespace gridwalk::bench
