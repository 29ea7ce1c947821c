// Notes what a summary, or a table of words, needs of a worker's answers. One thread at a time.
#pragma once

#include <optional>
#include <vector>

#include "engine/run/reduce/counter.h"
#include "engine/run/reduce/figures.h"
#include "engine/run/row_task.h"

namespace gridwalk {

class NoteTaker {
 public:
  explicit NoteTaker(const PuzzleTask& task) : is_summary_(task.reduces_to() == Reduce::kSummary) {
    constexpr std::size_t kUsualValues = 1 << 14;
    if (task.reduces_to() == Reduce::kWordCounts) {
      counters_.emplace_back(Field::kWords, task.recipe().word_ids);
    }
    if (!is_summary_) return;
    // A summary is that of the lines, and a list of words shows their count.
    const LineFormat& format = task.format();
    for (const Field field : kNumberFields) {
      if (format.has(field) || (field == Field::kCount && format.has(Field::kWords))) {
        counters_.emplace_back(field, kUsualValues);
      }
    }
    if (format.has(Field::kFound)) counters_.emplace_back(Field::kFound, 2);
  }

  // `index` is the record's, which may have several answers.
  template <typename Line>
  void note(Line& line, std::uint64_t index, bool undecided, Notes& notes) {
    if (!is_summary_) return line.note_words(counters_.front(), notes);
    if (std::exchange(last_index_, index) != index) ++boards_;
    if (undecided) return;
    for (Counter& counter : counters_) counter.add(line.number(counter.field()), notes);
  }

  void empty_into(Notes& notes) {
    for (Counter& counter : counters_) counter.empty_into(notes);
    if (boards_ > 0) notes.counts.push_back({1, std::exchange(boards_, 0), Field::kBoards});
  }

 private:
  bool is_summary_;
  std::vector<Counter> counters_;
  std::optional<std::uint64_t> last_index_;
  std::uint32_t boards_ = 0;
};

}  // namespace gridwalk
