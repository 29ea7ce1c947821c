#include "core/search/generate/twins.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/search/generate/crowding.h"
#include "core/search/generate/walks.h"
#include "core/stop_token.h"

namespace gridwalk::generate {
namespace {

// Changing any of these changes what a seed generates.
constexpr int kTrialTwins = 8;
constexpr std::int64_t kTrialSteps = 8'000'000;
constexpr std::int64_t kTwinSteps = 400'000'000;
constexpr std::int64_t kStepsOfBoard = 1'000'000;
constexpr int kWordsOfBoard = 16;
constexpr int kSwapsOfWord = 150;
constexpr int kCloseMemory = 7;    // cells that the false twin's walk keeps clear of
constexpr int kLooseMemory = 2;    // so it only does not turn straight back
constexpr int kNearMiss = 3;       // letters to drop, from either end, to make it true
constexpr int kChoicesApart = 10;  // between the twins, of all their letters' choices
constexpr double kWalksApart = 1.6;
constexpr double kExcessApart = 0.3;
constexpr double kPeaksApart = 0.1;
constexpr int kRoomyCells = 36;  // on fewer, one real path shows in the peak
constexpr double kMostLuck = 1.0 / 16;

template <typename Board>
class TwinMaker {
 public:
  TwinMaker(const SearchRequest& request, Likeness likeness, Random& random)
      : request_(request),
        is_close_(likeness == Likeness::kClose),
        length_(request.word_length),
        random_(random),
        lattice_(request.size),
        board_(request.size.cells(), 0),
        word_(length_, 0) {}

  // Each attempt lessens `steps`.
  std::optional<Twins> make(std::int64_t& steps, const std::function<void()>& on_setback) {
    for (; steps > 0; on_setback()) {
      draw_board();
      steps_left_ = kStepsOfBoard - lattice_.cells();
      std::optional<Twins> twins;
      for (int words = 0; words < kWordsOfBoard && !twins; ++words) {
        if (draw_word() && is_false_twin()) twins = swap_for_true_twin();
      }
      steps -= kStepsOfBoard - steps_left_;
      if (twins && steps_left_ > 0) return twins;  // a search that was cut short proves nothing
    }
    return std::nullopt;
  }

 private:
  using Set = typename Board::Set;

  // What a solver could count, short of backtracking.
  struct Looks {
    int cells;
    int choices;
    Crowding crowding;
  };

  // Of the paths that spell the word.
  struct Paths {
    int count = 0;
    double luck = 0;  // how many a blind walk from each start would find
  };

  Set& cells_with(char letter) { return cells_with_[static_cast<unsigned char>(letter)]; }
  std::span<const Set> homes() const { return std::span(homes_).first(length_); }

  void draw_board() {
    std::fill_n(cells_with_.begin(), request_.alphabet_size + 1, 0);
    for (int cell = 0; cell < lattice_.cells(); ++cell) {
      board_[cell] = static_cast<char>(random_.between(1, request_.alphabet_size));
      cells_with(board_[cell]) |= Board::only(cell);
    }
  }

  // Reads it off a random walk. False if that is trapped, or is a path.
  bool draw_word() {
    const int memory = is_close_ ? kCloseMemory : kLooseMemory;
    steps_left_ -= length_;
    Set recent = 0;
    Set visited = 0;
    Set next = lattice_.all();
    for (int i = 0; i < length_; ++i) {
      if (next == 0) return false;
      const int cell = i == 0 ? random_.below(lattice_.cells()) : any_of(next, random_);
      word_[i] = board_[cell];
      visited |= trail_[i] = Board::only(cell);
      recent = (recent | trail_[i]) & ~(i >= memory ? trail_[i - memory] : 0);
      next = lattice_.around(cell) & ~recent;
    }
    return size_of(visited) < length_;
  }

  bool find_walks() {
    steps_left_ -= length_;
    for (int i = 0; i < length_; ++i) homes_[i] = cells_with(word_[i]);
    return walks_.find(homes());
  }

  bool is_false_twin() {
    if (!find_walks() || !has_the_letters()) return false;
    if (!is_close_) return !has_path(walks_.choices());
    looks_ = {walks_.cells_used(), walks_.choices_in_all(), {}};
    if (looks_.cells < length_ || !walks_.survives_elimination() || has_path(walks_.choices()))
      return false;
    const std::size_t most = std::max(1, length_ - kNearMiss);
    for (const std::span<const Set> part : {homes().first(most), homes().last(most)}) {
      if (!walks_.find(part) || !walks_.survives_elimination() || !has_path(walks_.choices()))
        return false;
    }
    looks_.crowding = crowding();
    return true;
  }

  bool has_the_letters() const {
    return is_close_ || std::ranges::all_of(word_, [&](char letter) {
             return std::ranges::count(word_, letter) <= std::ranges::count(board_, letter);
           });
  }

  // Cells of one colour, since a path alternates the colours and each one's letters can be counted.
  std::optional<Twins> swap_for_true_twin() {
    for (int swaps = 0; swaps < kSwapsOfWord; ++swaps) {
      const auto one = static_cast<int>(random_.below(lattice_.cells()));
      const Set others = lattice_.coloured_as(one) & ~cells_with(board_[one]);
      if (others == 0) continue;
      const int other = any_of(others, random_);
      swap_cells(one, other);
      const std::string with_word = is_true_twin() ? board_ : "";
      swap_cells(one, other);
      if (!with_word.empty()) return Twins{word_, with_word, board_};
    }
    return std::nullopt;
  }

  void swap_cells(int one, int other) {
    const Set both = Board::only(one) | Board::only(other);
    cells_with(board_[one]) ^= both;
    cells_with(board_[other]) ^= both;
    std::swap(board_[one], board_[other]);
  }

  // The cheap tests come first.
  bool is_true_twin() {
    if (!find_walks() || (is_close_ && !has_like_choices()) || !walks_.survives_elimination() ||
        !has_path(walks_.choices()))
      return false;
    if (is_close_ && !is_as_crowded()) return false;
    const Paths forwards = paths_on(0, 1, lattice_.all(), 0);
    if (request_.one_path && forwards.count > 1) return false;
    return !is_close_ || (forwards.luck < kMostLuck &&
                          paths_on(length_ - 1, -1, lattice_.all(), 0).luck < kMostLuck);
  }

  bool has_like_choices() const {
    return std::abs(walks_.cells_used() - looks_.cells) <= 1 &&
           std::abs(walks_.choices_in_all() - looks_.choices) <= kChoicesApart;
  }

  // Before any elimination, as a solver would first see it.
  Crowding crowding() {
    find_walks();
    return counter_.count(walks_.choices());
  }

  bool is_as_crowded() {
    const Crowding own = crowding();
    const auto [fewer, more] = std::minmax(own.walks, looks_.crowding.walks);
    return more <= kWalksApart * fewer &&
           std::abs(own.excess - looks_.crowding.excess) <= kExcessApart &&
           (lattice_.cells() >= kRoomyCells ||
            std::abs(own.peak - looks_.crowding.peak) <= kPeaksApart);
  }

  bool has_path(std::span<const Set> choices) {
    return goes_on(choices.data(), choices.data() + choices.size(), choices[0], 0);
  }

  bool goes_on(const Set* choice, const Set* end, Set next, Set used) {
    if (++choice == end) return next != 0;
    for (; next != 0 && --steps_left_ > 0; next &= next - 1) {
      const int cell = first_of(next);
      const Set onward = lattice_.around(cell) & *choice & ~used;
      if (onward != 0 && goes_on(choice, end, onward, used | Board::only(cell))) return true;
    }
    return false;
  }

  // Those that have letter `i` in `reach`, and go through the word by `step`.
  Paths paths_on(int i, int step, Set reach, Set used) {
    if (i < 0 || i == length_) return {1, 1};
    Paths paths;
    reach &= ~used;
    for (Set next = reach & walks_.choices()[i]; next != 0 && --steps_left_ > 0; next &= next - 1) {
      const int cell = first_of(next);
      const Paths more = paths_on(i + step, step, lattice_.around(cell), used | Board::only(cell));
      paths = {paths.count + more.count, paths.luck + more.luck};
    }
    if (paths.count > 0 && used != 0) paths.luck /= size_of(reach & homes_[i]);
    return paths;
  }

  const SearchRequest& request_;
  bool is_close_;
  int length_;
  Random& random_;
  Board lattice_;
  Walks<Board> walks_{lattice_};
  WalkCounter<Board> counter_{lattice_};
  std::string board_;
  std::string word_;
  std::array<Set, kMaxLetters + 1> cells_with_;
  std::array<Set, Board::kMostCells> homes_;  // the cells that show each letter of the word
  std::array<Set, Board::kMostCells> trail_;
  Looks looks_{};  // of the false twin
  std::int64_t steps_left_ = 0;
};

template <typename Set>
std::optional<Twins> twins_in(const SearchRequest& request, Likeness likeness, Random& random,
                              std::int64_t& steps, const std::function<void()>& on_setback) {
  return request.neighbours == Neighbours::kFour
             ? TwinMaker<Lattice<Set, 4>>(request, likeness, random).make(steps, on_setback)
             : TwinMaker<Lattice<Set, 8>>(request, likeness, random).make(steps, on_setback);
}

auto* twins_for(Size size) {
  return size.cells() <= 64 ? twins_in<std::uint64_t> : twins_in<__uint128_t>;
}

}  // namespace

bool twins_abound(const SearchRequest& request, Likeness likeness) {
  if (!request.words.empty() || request.size.cells() > 128) return false;
  Random random(0);
  std::int64_t steps = kTrialSteps;
  for (int made = 0; made < kTrialTwins; ++made) {
    if (!twins_for(request.size)(request, likeness, random, steps, check_for_stop)) return false;
  }
  return true;
}

std::optional<Twins> make_twins(const SearchRequest& request, Likeness likeness, Random& random,
                                const std::function<void()>& on_setback) {
  std::int64_t steps = kTwinSteps;
  return twins_for(request.size)(request, likeness, random, steps, on_setback);
}

}  // namespace gridwalk::generate
