#include "core/boggle/pack/laying.h"

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <utility>

namespace gridwalk::pack {
namespace {

// A word pays nothing for a cell that has its face already. For any other it pays a toll, which
// rises with each word that would have to be lifted, and with how often that has been needed.
using Cost = std::int16_t;
constexpr int kBaseToll = 64;
constexpr int kChanceToll = 8;
constexpr int kTollOfWord = 16;
constexpr int kTollOfLifting = 2;
constexpr int kMostToll = 1000;
constexpr int kBarred = 16'000;  // two of which still fit a Cost

// A spot is a place in the board with a frame around it, so that no move needs a check.
class Laying {
 public:
  explicit Laying(Attempt& attempt)
      : attempt_(attempt),
        words_(attempt.words),
        cols_(attempt.shape.size.cols),
        spots_((attempt.shape.size.rows + 2) * (cols_ + 1) + 2),
        faces_(attempt.shape.size.cells()),
        users_(faces_.size()),
        cell_liftings_(faces_.size()),
        word_liftings_(words_.size()),
        paths_(words_.size()),
        spot_faces_(spots_),
        tolls_(spots_, kBarred) {
    const int down = cols_ + 1;
    const int aslant = attempt.request.neighbours == Neighbours::kEight ? 1 : 0;
    moves_ = {-1, 1, -down, down, -down - aslant, -down + aslant, down - aslant, down + aslant};
    for (const int cell : attempt.shape.cells) starts_.push_back(spot_of(cell));
  }

  bool run() {
    waiting_.resize(words_.size());
    std::iota(waiting_.begin(), waiting_.end(), 0);
    attempt_.random.shuffle(waiting_);
    std::ranges::stable_sort(waiting_, std::greater(), [&](auto n) { return words_[n].size(); });
    for (std::size_t turn = 1; !attempt_.budget.spent(); ++turn) {
      const std::size_t n = waiting_.front();
      waiting_.pop_front();
      set_tolls();
      price(words_[n]);
      if (!lay(n)) lift(n);
      if (waiting_.empty() && attempt_.finish(paths_)) return true;
      if (waiting_.empty()) lift(attempt_.random.below(words_.size()));
      if (turn % (10 * words_.size()) == 0) forget_some();
    }
    return false;
  }

 private:
  int spot_of(int cell) const { return (cell / cols_ + 1) * (cols_ + 1) + cell % cols_ + 1; }
  int cell_of(int spot) const { return spot - spot / (cols_ + 1) - cols_ - 1; }

  void set_tolls() {
    attempt_.budget.spend(2 * starts_.size());
    for (std::size_t i = 0; i < starts_.size(); ++i) {
      const std::uint32_t cell = attempt_.shape.cells[i];
      std::uint64_t toll =
          kBaseToll + attempt_.random.below(kChanceToll) + kTollOfLifting * cell_liftings_[cell];
      for (const std::size_t n : users_[cell])
        toll += kTollOfWord + kTollOfLifting * word_liftings_[n];
      tolls_[starts_[i]] = static_cast<Cost>(std::min<std::uint64_t>(toll, kMostToll));
      spot_faces_[starts_[i]] = faces_[cell];
    }
  }

  // The cost of the rest of the word from each letter and spot, if a walk could reuse its cells.
  void price(const Word& word) {
    attempt_.budget.spend(word.size() * (20 + spots_ / 6));
    prices_.assign(word.size() * spots_, kBarred);
    prices_.resize(prices_.size() + spots_, 0);
    const int first = starts_.front();
    const int last = starts_.back();
    for (std::size_t i = word.size(); i-- > 0;) {
      price_letter(word[i], first, last, moves_, &prices_[(i + 1) * spots_], &prices_[i * spots_]);
    }
  }

  // Plain enough for the compiler to use vectors.
  void price_letter(Face face, int first, int last, std::array<int, 8> moves,
                    const Cost* __restrict later, Cost* __restrict prices) const {
    const Cost* const tolls = tolls_.data();
    const Face* const faces = spot_faces_.data();
    for (int spot = first; spot <= last; ++spot) {
      Cost rest = kBarred - 1 - kMostToll;  // so that a long word is not priced off the board
      for (const int move : moves) rest = std::min(rest, later[spot + move]);
      const Cost toll = tolls[spot];
      prices[spot] = static_cast<Cost>(rest + (faces[spot] == face ? 0 : toll));
    }
  }

  // The cheapest free spot for the next letter that spoils nothing, or zero.
  int next_spot(Face face) {
    constexpr std::size_t kMostRefused = 8;
    const Cost* const prices = &prices_[trail_.size() * spots_];
    for (refused_ = trail_; refused_.size() < trail_.size() + kMostRefused;) {
      int best = 0;
      const auto look_at = [&](int spot) {
        if (prices[spot] < prices[best] && std::ranges::count(refused_, spot) == 0) best = spot;
      };
      if (trail_.empty()) {
        std::ranges::for_each(starts_, look_at);
      } else {
        for (const int move : moves_) look_at(trail_.back() + move);
      }
      if (best == 0) break;
      const Face old = std::exchange(trial_[cell_of(best)], face);
      trail_cells_.push_back(cell_of(best));
      if (old == face || (!attempt_.is_spoiled(trial_) &&
                          !attempt_.offends_at(cell_of(best), trial_, {&trail_cells_, 1}))) {
        return best;
      }
      trail_cells_.pop_back();
      trial_[cell_of(best)] = old;
      refused_.push_back(best);
    }
    return 0;
  }

  // False if the cheapest way comes to a dead end, which then gets more expensive.
  bool lay(std::size_t n) {
    const Word& word = words_[n];
    trail_.clear();
    trail_cells_.clear();
    trial_ = faces_;
    for (const Face face : word) {
      const int next = next_spot(face);
      if (next == 0) {
        for (const int spot : trail_) ++cell_liftings_[cell_of(spot)];
        return false;
      }
      trail_.push_back(next);
    }
    for (std::size_t i = 0; i < word.size(); ++i) take(trail_cells_[i], word[i], n);
    return true;
  }

  void take(std::uint32_t cell, Face face, std::size_t n) {
    if (faces_[cell] != face && !users_[cell].empty()) {
      ++cell_liftings_[cell];
      while (!users_[cell].empty()) lift(users_[cell].back());
    }
    faces_[cell] = face;
    users_[cell].push_back(n);
    paths_[n].push_back(cell);
  }

  void lift(std::size_t n) {
    for (const std::uint32_t cell : paths_[n]) {
      std::erase(users_[cell], n);
      if (users_[cell].empty()) faces_[cell] = kBlankFace;
    }
    paths_[n].clear();
    ++word_liftings_[n];
    waiting_.push_back(n);
  }

  void forget_some() {
    for (std::uint64_t& liftings : word_liftings_) liftings = liftings * 3 / 4;
    for (std::uint64_t& liftings : cell_liftings_) liftings = liftings * 3 / 4;
  }

  Attempt& attempt_;
  const std::vector<Word>& words_;
  int cols_;
  int spots_;
  std::array<int, 8> moves_{};  // with four neighbours, some are there twice
  std::vector<int> starts_;     // the spot of each of the shape's cells

  std::vector<Face> faces_;
  std::vector<std::vector<std::size_t>> users_;  // the words on each cell
  std::vector<std::uint64_t> cell_liftings_;
  std::vector<std::uint64_t> word_liftings_;
  std::vector<Path> paths_;  // empty for a word that is waiting
  std::deque<std::size_t> waiting_;

  std::vector<Face> spot_faces_;
  std::vector<Cost> tolls_;   // by spot
  std::vector<Cost> prices_;  // by letter, and then by spot
  std::vector<int> trail_;
  Path trail_cells_;
  std::vector<int> refused_;
  std::vector<Face> trial_;  // the board with the trail on it
};

}  // namespace

bool lay_words(Attempt& attempt) { return Laying(attempt).run(); }

}  // namespace gridwalk::pack
