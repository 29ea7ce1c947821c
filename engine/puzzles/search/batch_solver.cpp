#include "engine/puzzles/search/batch_solver.h"

#include "core/search/generate/backtracks.h"
#include "engine/base/wording.h"

namespace gridwalk::search {

Outcome BatchSolver::next(RecordSource& records) {
  if (current_ >= word_count_) {
    const std::string_view error = begin(records.at(0));
    if (!error.empty()) return {record_->id, error, record_->error_key};
  }
  const std::optional<std::string_view> text = word();
  verdict_ = text && !record_->null_board ? searcher_.find(letters_.word(*text)) : Verdict::kAbsent;
  if (verdict_ != Verdict::kUndecided || !must_decide_) {
    return {.id = record_->id, .is_undecided = verdict_ == Verdict::kUndecided};
  }
  error_ = excerpt(*text) + " is undecided, and needs a higher " + option_name("budget");
  return {record_->id, error_};
}

std::uint64_t BatchSolver::backtracks() {
  return generate::count_backtracks(board_, letters_.word(*word()), options_.searcher.neighbours);
}

// Leaves no words to answer if the record is bad.
std::string_view BatchSolver::begin(const Record& record) {
  record_ = &record;
  ++records_begun_;
  current_ = word_count_ = 0;
  if (!record.error.empty()) return record.error;
  const std::size_t count = record.has_words ? record.words.size() : options_.words.size();
  if (count == 0) {
    return error_ =
               R"(no word to search for: give the record a "word", or use )" + option_name("word");
  }
  const std::optional<GridView> board = letters_.board(record);
  if (!board) return error_ = too_many_letters_message();
  searcher_.prepare(board_ = *board);
  word_count_ = count;
  return {};
}

}  // namespace gridwalk::search
