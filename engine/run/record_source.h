// A batch's records as a solver sees them, and what a solver is to a worker. One of each a worker.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/records/record_parser.h"
#include "engine/records/record_view.h"
#include "engine/run/pipeline/batch.h"

namespace gridwalk {

// The levels of generated puzzles. Each puzzle's generator says what they mean.
enum class Difficulty { kEasy, kMedium, kHard };

// Something for each level.
template <typename T>
struct ByLevel {
  std::array<T, 3> values;

  constexpr const T& operator[](Difficulty level) const {
    return values[static_cast<std::size_t>(level)];
  }
};

inline constexpr ByLevel<std::string_view> kLevelNames{{"easy", "medium", "hard"}};

// This one parses them, from the input or from a caller's boards. Another generates them.
class RecordSource {
 public:
  explicit RecordSource(InputOptions input) : input_(std::move(input)) {}
  virtual ~RecordSource() = default;

  void turn_to(Batch& batch) {
    batch_ = &batch;
    viewed_.reset();
  }
  Batch& batch() const { return *batch_; }
  const InputOptions& input() const { return input_; }

  // The records that the solver has not finished, from 0. Each is valid until the next call, and
  // a batch's first is asked for only once. Throws UsageError, every time, for one that cannot be
  // generated.
  std::size_t left() const { return batch_->size - batch_->counts.records; }
  virtual const Record& at(std::size_t i) {
    if (batch_->caller != nullptr) return parser_.parse((*batch_->caller)(batch_->index() + i));
    return parser_.parse(batch_->raw, batch_->counts.records + i);
  }

  // All the values of the first of those.
  RecordView& view();

  // Its value of InputOptions::keep[place]; or null, with a warning.
  Value kept(std::size_t place);

  // Its text for one of kCaptions, if it has any.
  Value caption(std::string_view name);

  // Of the last record given, if it was generated to one.
  virtual std::optional<Difficulty> difficulty() const { return std::nullopt; }

  // As for a Worker.
  virtual void draft(Batch& /*batch*/) {}
  virtual void settle(Batch& /*batch*/) {}

 private:
  InputOptions input_;
  Batch* batch_ = nullptr;
  RecordParser parser_{input_};
  RecordView view_;
  std::optional<std::uint64_t> viewed_;
  Row padded_;
  bool has_warned_ = false;
};

// What a solver's step came to. Its views last until the next.
struct Outcome {
  std::string_view id;           // the record's, as Record::id
  std::string_view error{};      // if there is one, there is no answer
  std::string_view error_key{};  // as Record::error_key
  bool is_undecided = false;
  bool is_wrong = false;
  bool is_skipped = false;  // the user does not want this row
  std::uint64_t rank = 0;
};

// A solver has `Outcome next(RecordSource&)`, which moves to the next answer; its fields then show
// that. These are the rest, for one that gives one answer to one record at a time.
struct RecordSolver {
  // Lets go of the answer. True if it was its record's last.
  static bool finish() { return true; }
  // Begun and not finished. They must still be there at the next call.
  static std::size_t records_in_hand() { return 0; }
  // If so, a worker need not look at its clock first.
  static bool next_is_quick() { return false; }
};

}  // namespace gridwalk
