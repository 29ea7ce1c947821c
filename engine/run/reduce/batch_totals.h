// The totals of one group's rows in one batch, in a form that is quick to add a row to. One thread
// at a time.
#pragma once

#include <optional>
#include <vector>

#include "engine/run/reduce/counter.h"
#include "engine/run/reduce/totals.h"

namespace gridwalk {

// One of Totals::kNumbers. A list of words shows their count.
inline std::optional<WideInteger> number_in(const Row& row, std::string_view field) {
  const std::optional<WideInteger> number = row[field].integer();
  if (number || field != "count") return number;
  const auto words = row["words"].words();
  return words ? std::optional<WideInteger>(words->size()) : std::nullopt;
}

// Those that rows of a schema can add to. With no schema, they may have any.
struct TotalledFields {
  std::vector<std::size_t> numbers;  // places among their names
  std::vector<std::size_t> verdicts;
  bool has_shares;
  bool has_rewards;
  bool has_answers;

  explicit TotalledFields(const std::optional<Schema>& rows)
      : has_shares(!rows),
        has_rewards(!rows || rows->has("reward")),
        has_answers(!rows || rows->has("answer")) {
    for (std::size_t i = 0; i < Totals::kNumbers.size(); ++i) {
      if (!rows || rows->has(Totals::kNumbers[i])) numbers.push_back(i);
    }
    for (std::size_t i = 0; i < Totals::kVerdicts.size(); ++i) {
      if (!rows || rows->has(Totals::kVerdicts[i])) verdicts.push_back(i);
    }
  }
};

class BatchTotals {
 public:
  // A worker has one for each group of its batch, and only the first few are large.
  explicit BatchTotals(bool is_large)
      : counters_(Totals::kNumbers.size(), is_large ? Counter() : Counter(0)) {}

  void add(const Row& row, const TotalledFields& fields) {
    const std::optional<std::uint64_t> board = board_of(row);
    if (boards_ == 0) first_board_ = board;
    if (boards_ == 0 || !board || board != last_board_) ++boards_;
    last_board_ = board;
    for (const std::size_t i : fields.numbers) {
      if (i == Totals::kSizes) {
        for (const auto size : row["sizes"].counts().value_or(std::vector<std::uint32_t>()))
          counters_[i].add(size);
        continue;
      }
      const std::optional<WideInteger> number = number_in(row, Totals::kNumbers[i]);
      if (number && *number >= 0) counters_[i].add(*number);
      if (number && *number < 0) negative_.emplace_back(i, *number);
    }
    for (const std::size_t i : fields.verdicts) {
      if (!row.has(Totals::kVerdicts[i])) continue;
      const std::optional<bool> verdict = row[Totals::kVerdicts[i]].boolean();
      ++(!verdict ? verdicts_[i].neither : *verdict ? verdicts_[i].yes : verdicts_[i].no);
    }
    if (fields.has_shares) {
      if (const auto share = row["precision"].real()) means_[Totals::kPrecision].add(*share);
      if (const auto share = row["recall"].real()) means_[Totals::kRecall].add(*share);
    }
    if (fields.has_rewards) add_mark(row, fields.has_answers && row.has("answer"));
  }

  void add_error() { ++errors_; }

  void flush() {
    for (Counter& counter : counters_) counter.flush();
  }

  void move_to(Totals& totals) {
    totals.errors += std::exchange(errors_, 0);
    if (boards_ == 0) return;
    totals.answered +=
        std::exchange(boards_, 0) - (first_board_ && first_board_ == totals.last_board ? 1 : 0);
    totals.last_board = last_board_;
    for (std::size_t i = 0; i < counters_.size(); ++i) {
      for (const auto [value, times] : std::exchange(counters_[i].counts, {}))
        totals.numbers[i].add(value, times);
    }
    for (const auto& [i, value] : std::exchange(negative_, {})) totals.numbers[i].add(value);
    for (std::size_t i = 0; i < verdicts_.size(); ++i)
      totals.verdicts[i].add(std::exchange(verdicts_[i], {}));
    for (std::size_t i = 0; i < means_.size(); ++i)
      totals.means[i].add(std::exchange(means_[i], {}));
  }

 private:
  // A search has a row for each word of a board. Nothing if the row does not tell which is its
  // board.
  static std::optional<std::uint64_t> board_of(const Row& row) {
    const Value& index = row["index"];
    if (const auto* const own = index.as<std::uint64_t>()) return *own;
    if (!index.is_present() || !(row.has("found") || row.has("word"))) return std::nullopt;
    return std::hash<std::string>()(index.text() + " " + row["board"].text());
  }

  void add_mark(const Row& row, bool has_answer) {
    const std::optional<double> reward = row["reward"].real();
    if (!reward) return;
    means_[Totals::kReward].add(*reward);
    means_[Totals::kExact].add(*reward == 1 ? 1.0 : 0.0);
    if (has_answer) means_[Totals::kUnreadable].add(row["answer"].is_filled() ? 0.0 : 1.0);
  }

  std::uint64_t boards_ = 0;
  std::uint64_t errors_ = 0;
  std::optional<std::uint64_t> first_board_, last_board_;
  std::vector<Counter> counters_;
  std::vector<std::pair<std::size_t, WideInteger>> negative_;
  std::array<Verdicts, Totals::kVerdicts.size()> verdicts_;
  std::array<Mean, Totals::kMeans.size()> means_;
};

}  // namespace gridwalk
