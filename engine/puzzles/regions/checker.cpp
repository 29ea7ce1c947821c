// Checks the grid and the counts of a Surrounded Regions line.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "core/plain/solvers.h"
#include "engine/base/wording.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/regions/puzzle.h"

namespace gridwalk::regions {
namespace {

class RegionsChecker final : public Checker {
 public:
  RegionsChecker(const Options& options, double sample)
      : Checker(Puzzle::mark, sample),
        options_(options),
        solver_(options.symbols, Kernel::kPortable) {}

  std::string_view check(const Record& record, const Row& line, Findings& findings) override {
    if (!line.has("result") && !line.has("captured") && !line.has("regions") &&
        !line.has("sizes")) {
      return "nothing to check: the line has no result or captured";
    }
    // Only so that a bad board is refused in the solver's words. Its answer is not used.
    if (const std::string_view error = solver_.capture(record); !error.empty()) return error;

    std::vector<bool> truth;
    read_open_cells(record.board, record.size, symbols_, truth);
    const Rules rules = options_.rules_for(line);
    const std::vector<std::uint32_t> sizes =
        plain::capture(truth, record.size, rules.neighbours(), rules.most_cells());
    if (line.has("result")) check_result(line, record.size, truth, findings);
    findings.check_number(line, "captured",
                          std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0}));
    // Beside other results, a value of another type is a column that was kept from the input.
    const bool has_others = line.has("result") || line.has("captured");
    if (line["regions"].integer() || !has_others)
      findings.check_number(line, "regions", sizes.size());
    const auto given = line["sizes"].counts();
    if (line.has("sizes") && (given || !has_others) && given != sizes)
      findings.mismatch(line, "sizes", shortened(fmt::format("[{}]", fmt::join(sizes, ","))));
    return {};
  }

 private:
  void check_result(const Row& line, Size size, const std::vector<bool>& truth,
                    Findings& findings) const {
    const std::optional<std::string> rows = line["result"].rows();
    if (!rows) return findings.mismatch(line, "result", "a grid");
    std::vector<bool> given;
    const std::string fault = read_open_cells(*rows, size, symbols_, given);
    if (!fault.empty()) return findings.faults.push_back("the result " + fault);

    std::size_t wrong = 0;
    std::size_t first = 0;
    for (std::size_t i = 0; i < truth.size(); ++i) {
      if (given[i] != truth[i] && wrong++ == 0) first = i;
    }
    if (wrong == 0) return;
    findings.faults.push_back(fmt::format(
        "the result is wrong in {}: [{},{}] should be {}", counted(wrong, "cell"),
        first / size.cols, first % size.cols, truth[first] ? symbols_.open : symbols_.wall));
  }

  const Options& options_;
  const TextSymbols& symbols_ = options_.symbols;
  BatchSolver solver_;
};

constexpr auto kVerdictFields = std::to_array<Field<RegionsChecker>>(
    {{"ok", field::kBoolean, Checker::kOk}, {"faults", field::kTexts, Checker::kFaults}});

}  // namespace

std::vector<FieldInfo> Puzzle::verdict_fields() { return fields_in(kVerdictFields); }

RowSpec Puzzle::verdicts(const Options& options, double sample) {
  return rows_of(kVerdictFields, settings_of(options),
                 [=](const Schema&, Kernel) { return RegionsChecker(options, sample); });
}

}  // namespace gridwalk::regions
