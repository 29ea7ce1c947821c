// Solves Boggle records a group at a time, since the kernels work on several boards at once. One a
// thread; its games must outlive it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/boggle/filtered_solver.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/run/record_source.h"

namespace gridwalk::boggle {

// A second list, whose words are found too.
struct Extra {
  const Game* game = nullptr;
  Detail detail = Detail::kWords;
};

class BatchSolver {
 public:
  BatchSolver(const Game& game, Detail detail, Kernel kernel, bool keeps_text = false,
              Extra extra = {}, BoardFilter filter = {});

  // As for a RecordSolver.
  Outcome next(RecordSource& records);
  bool finish();
  std::size_t records_in_hand() const { return taken_ - current_; }
  bool next_is_quick() const { return current_ < taken_; }

  // In place of those, for a record by itself.
  Outcome solve(const Record& record);

  const Game& game() const { return main_.game; }

  const Answer& answer() const { return main_.answers[current_]; }

  const Game& extra_game() const { return extra_->game; }
  const Answer& extra_answer() const { return extra_->answers[current_]; }
  Size size() const { return main_.boards[current_].size; }

  // As results show them. The board is there only with `keeps_text`.
  std::string_view board() const {
    return noted(notes_[current_].id_end, notes_[current_].text_end);
  }
  std::string_view bonus() const {
    return noted(notes_[current_].text_end, notes_[current_].bonus_end);
  }

 private:
  // A group of boards and their answers under one word list.
  struct Table {
    const Game& game;
    BoardReader reader;
    Solver solver;
    std::vector<Board> boards{Solver::kGroup};
    std::vector<Answer> answers{Solver::kGroup};

    Table(const Game& played, Kernel kernel, const ParallelFor& parallel_for)
        : game(played), reader(played), solver(played.lexicon(), kernel, parallel_for) {}
  };

  // What is still needed of a record once the next is read: consecutive pieces of noted_.
  struct Note {
    std::size_t start, id_end, text_end, bonus_end, error_end;
    std::string_view error_key;
  };

  void take_group(RecordSource& records);
  void solve_group(std::uint64_t bar, const Deadline& deadline);
  Outcome outcome();
  void take(const Record& record, std::size_t i);
  std::string_view noted(std::size_t start, std::size_t end) const {
    return {noted_.data() + start, end - start};
  }

  Detail detail_;
  Detail extra_detail_;
  bool keeps_text_;
  Table main_;

  FilteredSolver filtered_;
  std::optional<Table> extra_;

  Buffer noted_;
  std::array<Note, Solver::kGroup> notes_{};
  std::size_t taken_ = 0;
  std::size_t current_ = 0;
};

}  // namespace gridwalk::boggle
