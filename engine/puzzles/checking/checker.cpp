#include "engine/puzzles/checking/checker.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/plain/steps.h"
#include "engine/base/wording.h"

namespace gridwalk {
namespace {

// Steps of the golden ratio spread a sample evenly and fall in with no period, such as that of a
// kernel's lanes. Record 0 is in every sample, so a short file is not passed unread.
bool is_sampled(std::uint64_t index, double share) {
  constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15;
  return static_cast<double>(index * kGoldenStep >> 11) < share * 0x1p53;
}

}  // namespace

// A line that cannot be split is a bad record to the parser too, or has nothing to check.
Outcome Checker::next(RecordSource& records) {
  Batch& batch = records.batch();
  if (!is_sampled(batch.index(), sample_)) return {.id = {}, .is_skipped = true};
  findings_ = {};
  RecordView& line = records.view();
  if (line.open_prompt(batch.raw, batch.counts.records) && line.has("answer"))
    check_answer_of_prompt(line);
  const Record& record = records.at(0);
  if (!record.error.empty() && batch.raw.layout->form == InputForm::kCsv && !line.error().empty()) {
    return {record.id, error_line_ = "this is an error line: " + line.error()};
  }
  const std::string_view error =
      record.error.empty() ? check(record, line, findings_) : record.error;
  return {record.id, error, record.error_key, is_unchecked(), !findings_.faults.empty()};
}

void Checker::check_answer_of_prompt(const RecordView& line) {
  const bool is_prompt = prompt_.read(line, line["answer"].text()).empty();
  const Mark mark = is_prompt ? mark_(prompt_) : Mark{.error = "no prompt"};
  if (!mark.error.empty()) {
    findings_.unchecked = "unanswered";
  } else if (mark.reward < 1) {
    findings_.faults.push_back("the answer does not fit the metadata: " + mark.reason);
  }
}

void Findings::mismatch(const Row& line, std::string_view field, std::string_view expected) {
  const std::string given = line[field].text();
  faults.push_back(fmt::format("{} is {}, expected {}", field,
                               given.empty() ? "empty" : shortened(given), expected));
}

void Findings::check_number(const Row& line, std::string_view field, std::uint64_t expected) {
  if (line.has(field) && line[field].number() != expected) {
    mismatch(line, field, std::to_string(expected));
  }
}

std::string path_fault(std::span<const Cell> path, Size size, Neighbours neighbours) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!plain::is_inside(path[i], size)) {
      return fmt::format("is off the board at step {}", i + 1);
    }
    if (i == 0 || path[i] == path[i - 1]) continue;
    const auto leads_here = [&](Cell step) { return plain::moved(path[i - 1], step) == path[i]; };
    if (std::ranges::none_of(plain::steps(neighbours), leads_here)) {
      return fmt::format("jumps from [{},{}] to [{},{}]", path[i - 1].row, path[i - 1].col,
                         path[i].row, path[i].col);
    }
  }
  std::vector<Cell> sorted(path.begin(), path.end());
  std::sort(sorted.begin(), sorted.end());
  const auto twice = std::adjacent_find(sorted.begin(), sorted.end());
  return twice == sorted.end() ? "" : fmt::format("uses [{},{}] twice", twice->row, twice->col);
}

}  // namespace gridwalk
