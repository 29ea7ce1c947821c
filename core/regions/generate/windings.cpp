#include "core/regions/generate/windings.h"

#include <vector>

#include "core/line.h"
#include "core/stop_token.h"

namespace gridwalk::generate {
namespace {

// Floods from outside the board along straight runs of open cells, a turn in each round.
class RunFlood {
 public:
  RunFlood(GridView board, Neighbours neighbours)
      : axes_(static_cast<int>(neighbours) / 2),
        size_(board.size),
        stride_(size_.cols + 2),
        marks_((size_.rows + std::size_t{2}) * stride_) {
    for (int row = 0; row < size_.rows; ++row) {
      check_for_stop_sometimes(place_of({row, 0}), stride_);
      for (int col = 0; col < size_.cols; ++col)
        marks_[place_of({row, col})] = board.at({row, col}) == 'O' ? kOpen : 0;
    }
  }

  // Returns the turns of the last round that reached a new cell.
  std::uint64_t flood() {
    for (int row = 0; row < size_.rows; ++row) {
      for (const int col : {0, size_.cols - 1}) enter(place_of({row, col}), kAcross);
    }
    for (int col = 0; col < size_.cols; ++col) {
      for (const int row : {0, size_.rows - 1}) enter(place_of({row, col}), kDown);
    }
    std::vector<int> corners;
    for (std::uint64_t turns = 0;; ++turns) {
      corners.clear();
      corners.swap(reached_);
      for (const int place : corners) {
        for (int axis = 0; axis < axes_; ++axis) run_through(place, axis);
      }
      if (reached_.empty()) return turns;
    }
  }

  bool is_captured(Cell cell) const { return marks_[place_of(cell)] == kOpen; }
  bool stays_open(Cell cell) const { return marks_[place_of(cell)] > kOpen; }

 private:
  // A cell's marks are this, and a higher bit for each axis of kLineSteps that has run through it.
  static constexpr std::uint8_t kOpen = 1;
  static constexpr int kAcross = 0;
  static constexpr int kDown = 1;

  int place_of(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }

  // From outside, across this side of the board.
  void enter(int place, int axis) {
    run_through(place, axis);
    for (int diagonal = kDown + 1; diagonal < axes_; ++diagonal) run_through(place, diagonal);
  }

  void run_through(int place, int axis) {
    const std::uint8_t mark = 2 << axis;
    if ((marks_[place] & (kOpen | mark)) != kOpen) return;
    const int step = kLineSteps[axis].row * stride_ + kLineSteps[axis].col;
    while (marks_[place - step] != 0) place -= step;
    for (; marks_[place] != 0; place += step) {
      check_for_stop_sometimes(steps_++);
      if (marks_[place] == kOpen) reached_.push_back(place);
      marks_[place] |= mark;
    }
  }

  int axes_;
  Size size_;
  int stride_;
  std::vector<std::uint8_t> marks_;  // in a frame of walls, which have none
  std::vector<int> reached_;         // for the first time, in this round
  std::uint64_t steps_ = 0;
};

}  // namespace

Windings windings_of(GridView board, Neighbours neighbours) {
  RunFlood flood(board, neighbours);
  Windings windings{.turns = flood.flood()};
  for (int row = 1; row + 1 < board.size.rows; ++row) {
    check_for_stop_sometimes(row * board.stride(), board.stride());
    for (int col = 1; col + 1 < board.size.cols; ++col) {
      if (!flood.is_captured({row, col})) continue;
      const bool leaks =
          flood.stays_open({row - 1, col - 1}) || flood.stays_open({row - 1, col + 1}) ||
          flood.stays_open({row + 1, col - 1}) || flood.stays_open({row + 1, col + 1});
      windings.diagonal_leaks += leaks ? 1 : 0;
    }
  }
  return windings;
}

}  // namespace gridwalk::generate
