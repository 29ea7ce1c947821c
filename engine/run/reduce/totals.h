// What a summary knows of some rows: their counts, and the spread of each of their numbers. It is
// the same in whatever pieces the rows were added up. One thread at a time.
#pragma once

#include <simdjson.h>

#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <string>

#include "engine/rows/schema.h"
#include "engine/run/reduce/distribution.h"

namespace gridwalk {

// Of a field that is true, false or null.
struct Verdicts {
  std::uint64_t yes = 0;
  std::uint64_t no = 0;
  std::uint64_t neither = 0;

  void add(const Verdicts& more) { *this = {yes + more.yes, no + more.no, neither + more.neither}; }
};

// Fractions are added as whole numbers, since the rounding of a sum of doubles depends on its
// order.
struct Mean {
  static constexpr double kUnitsInOne = 0x1p64;

  std::uint64_t count = 0;
  double wholes = 0;
  WideInteger units = 0;

  void add(const Mean& more) {
    *this = {count + more.count, wholes + more.wholes, units + more.units};
  }
  void add(double number) {
    const double whole = std::trunc(number);
    add({1, whole, static_cast<WideInteger>((number - whole) * kUnitsInOne)});
  }
  double value() const {
    return (wholes + static_cast<double>(units) / kUnitsInOne) / static_cast<double>(count);
  }
};

struct Totals {
  // The last is a list, each of whose numbers counts.
  static constexpr std::array<std::string_view, 5> kNumbers{"score", "count", "captured", "regions",
                                                            "sizes"};
  static constexpr std::size_t kSizes = 4;
  // The others are written only on request, so a user's own column may have their names.
  static constexpr std::size_t kUsualNumbers = 3;
  static constexpr std::array<std::string_view, 2> kVerdicts{"found", "ok"};
  // The last two are of replies, each of which counts as 0 or 1.
  static constexpr std::array<std::string_view, 5> kMeans{
      "mean_precision", "mean_recall", "mean_reward", "exact_share", "unreadable_share"};
  enum MeanPlace { kPrecision, kRecall, kReward, kExact, kUnreadable };

  // Those that it has for rows of these fields.
  static std::vector<Column> columns_for(const Schema& rows);
  static bool has_column(std::string_view name, const std::optional<Schema>& rows);

  // Gives `take` a row that has the members of `row`, and then these totals.
  void describe(Row row, const std::function<void(const Row&)>& take) const;

  // As JSON. Users keep this: docs/jobs.md gives the format.
  std::string saved() const;
  void add_saved(simdjson::dom::element saved);

  std::uint64_t answered = 0;  // boards with a row that is no error
  std::uint64_t errors = 0;
  std::array<Distribution, kNumbers.size()> numbers;
  std::array<Verdicts, kVerdicts.size()> verdicts;
  std::array<Mean, kMeans.size()> means;
  std::optional<std::uint64_t> last_board;  // which the next rows may go on with
};

}  // namespace gridwalk
