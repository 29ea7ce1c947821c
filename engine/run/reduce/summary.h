// The counts of a run's rows, or of a file of results, and the spread of each of their numbers.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/distribution.h"

namespace gridwalk {

class Summary : public Reduction {
 public:
  static constexpr std::array<std::string_view, 3> kNumbers{"score", "count", "captured"};
  static constexpr std::array<std::string_view, 2> kVerdicts{"found", "ok"};
  static constexpr std::array<std::string_view, 3> kMeans{"precision", "recall", "reward"};

  // Of a field that is true, false or null.
  struct Verdicts {
    std::uint64_t yes = 0;
    std::uint64_t no = 0;
    std::uint64_t neither = 0;
  };
  struct Mean {
    double sum = 0;
    std::uint64_t count = 0;
  };

  // `fields` are those that its rows have, between commas, if that is known.
  Summary(const Sink& sink, const std::optional<std::string>& fields)
      : writer_(sink.writer_for(Schema(""))), fields_(fields) {}

  // A summary is that of the lines that would have been written.
  static std::vector<Column> columns_for(const Schema& lines);
  // One of kNumbers. A list of words shows their count.
  static std::optional<WideInteger> number_in(const Row& row, std::string_view field);

  std::unique_ptr<RowSink> make_sink(const RowWriter* writer) override;
  bool saves_one_list() const override { return false; }
  void save(const TakeText& take) const override;
  void take_saved(const std::string& json) override;
  void write(const Counts& counts, const TakeText& take_line) const override;

  std::uint64_t answered = 0;  // boards with a row that is no error
  std::array<Distribution, kNumbers.size()> numbers;
  std::array<Verdicts, kVerdicts.size()> verdicts;
  std::array<Mean, kMeans.size()> means;

 private:
  class Part;

  std::unique_ptr<RowWriter> writer_;
  std::optional<Schema> fields_;
  std::optional<std::uint64_t> last_board_;
};

}  // namespace gridwalk
