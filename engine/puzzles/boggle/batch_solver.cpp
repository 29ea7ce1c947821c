#include "engine/puzzles/boggle/batch_solver.h"

#include "engine/base/errors.h"
#include "engine/base/threads.h"

namespace gridwalk::boggle {

BatchSolver::BatchSolver(const Game& game, Detail detail, Kernel kernel, bool keeps_text,
                         Extra extra, BoardFilter filter)
    : detail_(detail),
      extra_detail_(extra.detail),
      keeps_text_(keeps_text),
      main_(game, kernel,
            [](auto bands, const auto& body) {
              check_for_stop();
              share_out(bands, body);
            }),
      filtered_(game.lexicon(), main_.solver, std::move(filter)) {
  if (extra.game != nullptr) extra_.emplace(*extra.game, kernel, ParallelFor{});
}

Outcome BatchSolver::next(RecordSource& records) {
  if (current_ == taken_) {
    take_group(records);
    solve_group(records.batch().sink->bar(), records.batch().deadline);
  }
  return outcome();
}

Outcome BatchSolver::solve(const Record& record) {
  noted_.release();
  current_ = 0;
  taken_ = 1;
  take(record, 0);
  solve_group(0, {});
  return outcome();
}

// A board that the filter dropped has no answer.
Outcome BatchSolver::outcome() {
  const Note& note = notes_[current_];

  Failure failure = answer().failure;
  if (failure == Failure::kNone && extra_) failure = extra_answer().failure;

  return {.id = noted(note.start, note.id_end),
          .error = failure == Failure::kNone ? noted(note.bonus_end, note.error_end)
                                             : failure_message(failure),
          .error_key = note.error_key,
          .is_skipped = filtered_.dropped(current_),
          .rank = answer().score};
}

bool BatchSolver::finish() {
  release_if_large(main_.boards[current_], main_.answers[current_]);
  ++current_;
  // A rare word would be a wait for memory when its turn came to be written.
  if (detail_ >= Detail::kWords && current_ + 1 < taken_)
    game().lexicon().spellings().prefetch(main_.answers[current_ + 1].words);
  return true;
}

void BatchSolver::take_group(RecordSource& records) {
  noted_.release();
  std::size_t cells = 0;
  const std::size_t left = records.left();
  try {
    for (taken_ = current_ = 0; taken_ < left && !Solver::is_full_group(taken_, cells); ++taken_) {
      take(records.at(taken_), taken_);
      cells += main_.boards[taken_].tiles.size();
    }
  } catch (const UsageError&) {
    // The boards before one that cannot be generated still get their lines. It fails again next.
    if (taken_ == 0) throw;
  }
}

// Boards with many wildcards take a second each, which is too long to keep a whole group.
void BatchSolver::solve_group(std::uint64_t bar, const Deadline& deadline) {
  taken_ = filtered_.solve(std::span(main_.boards).first(taken_), detail_, main_.answers, bar, [&] {
    check_for_stop();
    return deadline.has_passed();
  });
  if (!extra_) return;
  extra_->solver.solve(std::span(extra_->boards).first(taken_), extra_detail_, extra_->answers);
}

void BatchSolver::take(const Record& record, std::size_t i) {
  Note& note = notes_[i];
  note.start = noted_.size();
  if (!record.id.empty()) noted_.append(record.id);
  note.id_end = noted_.size();
  std::string_view error = record.error;
  if (error.empty())
    error = main_.reader.read(record, main_.boards[i], keeps_text_ ? &noted_ : nullptr);
  if (error.empty() && extra_) error = extra_->reader.read(record, extra_->boards[i]);
  note.text_end = noted_.size();
  if (error.empty() && !main_.boards[i].bonuses.empty()) noted_.append(record.bonus);
  note.bonus_end = noted_.size();
  if (!error.empty()) {
    note.error_key = record.error.empty() ? main_.reader.error_key() : record.error_key;
    noted_.append(error);
    main_.boards[i].reset({});
    if (extra_) extra_->boards[i].reset({});
  }
  note.error_end = noted_.size();
}

}  // namespace gridwalk::boggle
