#include "core/boggle/prove/placer.h"

#include <algorithm>
#include <bit>

#include "core/random.h"
#include "core/stop_token.h"

namespace gridwalk::prove {
namespace {

using WordSet = std::uint64_t;  // a bit for each spelling
using LetterCounts = std::array<std::uint8_t, 256>;

constexpr std::size_t kMostWords = 64;
constexpr std::size_t kMostSets = 1 << 20;

struct OverBudget : std::exception {};

// Raises `needed` to the letters of the word, and returns by how many.
int add_letters(const Spelling& word, LetterCounts& needed) {
  int added = 0;
  for (auto letter = word.letters.begin(); letter != word.letters.begin() + word.length; ++letter) {
    if (std::count(word.letters.begin(), letter, *letter) < needed[*letter]) continue;
    ++needed[*letter];
    ++added;
  }
  return added;
}

class Placer {
 public:
  Placer(const Claim& claim, Kernel kernel)
      : claim_(claim), words_(claim.vocabulary.spellings()), candidates_(claim, kernel) {
    std::ranges::stable_sort(words_, std::greater(), &Spelling::weight);
    for (int level = 0; level < claim.levels.count(); ++level) {
      const auto goes_earlier = [&](const auto& image) { return image[level] < level; };
      if (std::ranges::none_of(claim.levels.images, goes_earlier)) first_starts_ |= 1U << level;
    }
  }

  // The sets are taken in a mixed order, so that the first few tell what they all will cost.
  FoundBoards run(std::uint64_t budget) {
    constexpr std::uint64_t kHeadStart = 32;  // of the budget, one part in this many
    allowed_ = budget / kHeadStart;
    int weight = 0;
    for (const Spelling& word : words_) weight += word.weight;
    choose(0, 0, claim_.vocabulary.target(), weight, {}, claim_.levels.count());
    std::ranges::sort(sets_, {}, scramble);
    for (const WordSet set : sets_) {
      allowed_ += budget / sets_.size();
      place_set(set);
    }
    return candidates_.take();
  }

 private:
  void count_steps(std::uint64_t steps) {
    check_for_stop_sometimes(steps_, steps);
    if ((steps_ += steps) > allowed_) throw OverBudget();
  }

  // Lists the sets that reach the target with no word to spare, and whose letters fit the board.
  void choose(std::size_t next, WordSet set, int missing, int left, const LetterCounts& needed,
              int free_cells) {
    if (missing <= 0) {
      if (sets_.size() == kMostSets) throw OverBudget();
      return sets_.push_back(set);
    }
    for (; left >= missing; left -= words_[next++].weight) {
      const Spelling& word = words_[next];
      count_steps(word.length);
      LetterCounts with_word = needed;
      const int still_free = free_cells - add_letters(word, with_word);
      if (still_free < 0) continue;
      choose(next + 1, set | WordSet{1} << next, missing - word.weight, left - word.weight,
             with_word, still_free);
    }
  }

  // Next comes the word with the most letters on the board already, as it has the fewest places.
  void place_set(WordSet set) {
    order_.clear();
    needed_ = {};
    spare_cells_ = claim_.levels.count();
    while (set != 0) {
      std::pair best{-1, 0};
      for (WordSet left = set; left != 0; left &= left - 1) {
        const Spelling& word = words_[std::countr_zero(left)];
        LetterCounts with_word = needed_;
        const int shared = word.length - add_letters(word, with_word);
        best = std::max(best, {kMostCells * shared + word.length, std::countr_zero(left)});
      }
      set ^= WordSet{1} << best.second;
      spare_cells_ -= add_letters(*order_.emplace_back(&words_[best.second]), needed_);
    }
    free_ = (1U << claim_.levels.count()) - 1;
    place_from(0);
  }

  // Any board has an image whose first word starts at a level that no symmetry makes earlier.
  Path start_of(std::size_t word) const {
    return word == 0 ? Path{.onward = first_starts_} : Path{};
  }

  Path step_to(Path path, int level) const { return path.then(level, claim_.levels.adjacent); }

  // The levels of the least path that spells the word, on the letters that the board has so far.
  std::optional<std::uint64_t> first_path(const Spelling& word, Path path) const {
    if (path.length == word.length) return path.levels;
    for (unsigned next = path.onward & with_letter_[word.letters[path.length]]; next != 0;
         next &= next - 1) {
      if (const auto found = first_path(word, step_to(path, std::countr_zero(next)))) return found;
    }
    return std::nullopt;
  }

  void place_from(std::size_t word) {
    for (; word < order_.size(); ++word) {
      laid_[word].reset();
      if (!first_path(*order_[word], start_of(word))) return extend(word, start_of(word));
    }
    fill();
  }

  void extend(std::size_t word, Path path) {
    count_steps(1);
    if (candidates_.is_cut_short()) return;
    if (path.length == order_[word]->length) {
      laid_[word] = path.levels;
      return place_from(word + 1);
    }
    const int letter = order_[word]->letters[path.length];
    for (unsigned next = path.onward & with_letter_[letter]; next != 0; next &= next - 1) {
      extend(word, step_to(path, std::countr_zero(next)));
    }
    const int extra = std::popcount(with_letter_[letter]) >= needed_[letter] ? 1 : 0;
    if (spare_cells_ < extra) return;
    spare_cells_ -= extra;
    for (unsigned next = path.onward & free_; next != 0; next &= next - 1) {
      const int level = std::countr_zero(next);
      toggle(level, letter);
      extend(word, step_to(path, level));
      toggle(level, letter);
    }
    spare_cells_ += extra;
  }

  // A board with several paths for a word is taken only where the least of them was laid.
  void fill() {
    constexpr std::uint64_t kStepsOfABoard = 100;
    for (std::size_t word = 0; word < order_.size(); ++word) {
      count_steps(order_[word]->length);
      if (laid_[word] && laid_[word] != first_path(*order_[word], start_of(word))) return;
    }
    if (free_ == 0) {
      count_steps(kStepsOfABoard);
      return candidates_.add(letters_, claim_.levels.cells);
    }
    const int level = std::countr_zero(free_);
    for (int letter = 0; letter < std::ssize(claim_.vocabulary.faces()); ++letter) {
      if (candidates_.is_cut_short()) return;
      toggle(level, letter);
      fill();
      toggle(level, letter);
    }
  }

  // Puts the letter in a free cell, or takes it out again.
  void toggle(int level, int letter) {
    letters_[level] = letter;
    with_letter_[letter] ^= 1U << level;
    free_ ^= 1U << level;
  }

  const Claim& claim_;
  std::vector<Spelling> words_;  // the heaviest first
  Candidates candidates_;
  std::uint16_t first_starts_ = 0;
  std::vector<WordSet> sets_;
  std::uint64_t steps_ = 0;
  std::uint64_t allowed_ = 0;

  // Of the set in hand.
  std::vector<const Spelling*> order_;
  std::array<std::optional<std::uint64_t>, kMostWords> laid_{};  // unless it was there already
  LetterCounts needed_{};
  int spare_cells_ = 0;  // left over, once the needed letters have theirs
  Letters letters_{};
  std::array<std::uint16_t, 256> with_letter_{};  // a bit for each level
  unsigned free_ = 0;
};

}  // namespace

std::uint64_t placing_budget(const Claim& claim) {
  constexpr std::uint64_t kStepsForAClass = 5'000'000;
  constexpr std::uint64_t kMostSteps = 30'000'000'000;
  return std::min(kStepsForAClass * claim.classes.size(), kMostSteps);
}

std::optional<FoundBoards> place_words(const Claim& claim, Kernel kernel, std::uint64_t budget) {
  if (claim.vocabulary.spellings().size() > kMostWords) return std::nullopt;
  try {
    return Placer(claim, kernel).run(budget);
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

BoardsByClass by_class(const Claim& claim, FoundBoards found) {
  const std::vector<generate::Face>& faces = claim.vocabulary.faces();
  BoardsByClass classes;
  while (!found.boards.empty()) {
    auto board = found.boards.extract(found.boards.begin());
    Letters letters{};
    for (int level = 0; const int cell : claim.levels.cells) {
      letters[level++] = std::ranges::find(faces, board.value().faces[cell]) - faces.begin();
    }
    classes[claim.classes.number_of(letters)].boards.insert(std::move(board));
  }
  return classes;
}

}  // namespace gridwalk::prove
