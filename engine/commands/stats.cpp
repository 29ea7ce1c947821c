#include "engine/commands/stats.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/utf8.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/records/record_reader.h"

namespace gridwalk {
namespace {

std::string label_of(ResultLine& line, std::uint64_t index) {
  std::string label = fmt::format("#{}", line.number(Field::kIndex).value_or(index));
  if (line.has_value(Field::kId)) label.append(" ").append(shortened(line.text(Field::kId)));
  if (const auto board = line.rows(Field::kBoard)) label.append("  ").append(shortened(*board));
  return label;
}

void add_verdict(const ResultLine& line, Field field, Verdicts& verdicts) {
  if (!line.has(field)) return;
  const std::optional<bool> verdict = line.boolean(field);
  ++(!verdict ? verdicts.neither : *verdict ? verdicts.yes : verdicts.no);
}

void add_to_mean(std::optional<double> value, Mean& mean) {
  mean.sum += value.value_or(0);
  mean.count += value ? 1 : 0;
}

// Returns whether there was anything to warn of.
bool warn_of_odd_number(const ResultLine& line, const RawBatch& batch, std::size_t i) {
  const auto* const odd = std::ranges::find_if(
      kNumberFields, [&](Field field) { return line.has_value(field) && !line.integer(field); });
  if (odd == kNumberFields.end()) return false;
  log_warning("{}:{}: {} is {}; values that are not whole numbers are left out", batch.file_name(),
              batch.spans[i].line, field_name(*odd), shortened(line.text(*odd)));
  return true;
}

std::optional<WideInteger> number_in(ResultLine& line, Field field) {
  const std::optional<WideInteger> number = line.integer(field);
  if (number || field != Field::kCount) return number;
  const auto words = line.words(Field::kWords);
  return words ? std::optional<WideInteger>(words->size()) : std::nullopt;
}

void add_line(ResultLine& line, std::uint64_t index, Summary& summary) {
  const auto measure = [&](Summary::Measure& into, std::optional<WideInteger> value) {
    if (!value) return;
    into.values.add(*value);
    const bool full = into.top.size() == summary.top_size;
    if (full && (into.top.empty() || *value <= into.top.rbegin()->first)) return;
    if (full) into.top.erase(std::prev(into.top.end()));
    into.top.emplace(*value, label_of(line, index));
  };
  auto& [score, count, captured, word_length] = summary.measures;
  if (const auto words = line.words(Field::kWords)) {
    for (const std::optional<std::string>& word : *words) {
      if (word) summary.words.add(*word);
    }
  }
  if (line.has_value(Field::kWord)) {
    summary.words.add(std::string(line.text(Field::kWord)));
    measure(word_length, count_code_points(line.text(Field::kWord)));
  }
  measure(score, number_in(line, Field::kScore));
  measure(count, number_in(line, Field::kCount));
  measure(captured, number_in(line, Field::kCaptured));
}

// Fills in the counts, and gives `take` each line that has results, with its place.
template <typename Take>
void read_results(const std::vector<std::string>& files, const InputOptions& input,
                  Summary& summary, Take take) {
  constexpr std::size_t kBatchRecords = 4096;
  constexpr std::size_t kBatchBytes = std::size_t{256} << 10;
  InputOptions options = input;
  options.needs_board = false;
  RecordReader reader(files, options);
  ResultLine line;
  bool warned = false;
  for (RawBatch batch; reader.read(batch, kBatchRecords, kBatchBytes);) {
    for (std::size_t i = 0; i < batch.spans.size(); ++i, ++summary.lines) {
      const bool was_read = line.read(batch, i);
      if (was_read && !line.error().empty()) {
        ++summary.errors;
      } else if (was_read && line.has_results()) {
        take(line, summary.lines);
        add_verdict(line, Field::kFound, summary.outcomes.found);
        add_verdict(line, Field::kOk, summary.outcomes.ok);
        add_to_mean(line.real(Field::kPrecision), summary.outcomes.precision);
        add_to_mean(line.real(Field::kRecall), summary.outcomes.recall);
        add_to_mean(line.real(Field::kReward), summary.outcomes.reward);
        warned = warned || warn_of_odd_number(line, batch, i);
      } else if (summary.unreadable++ == 0) {
        log_warning(
            "the first bad record: {}:{}: {}", batch.file_name(), batch.spans[i].line,
            was_read ? "it holds no results" : "not a JSON object, or a row of a table of results");
      }
    }
  }
  reader.check_unchanged();
}

// A search has a line for each word of a board. Empty if the line does not tell which is its board.
std::string board_searched(const ResultLine& line) {
  if (!line.has(Field::kIndex) || !(line.has(Field::kFound) || line.has(Field::kWord))) return {};
  return fmt::format("{} {}", line.text(Field::kIndex), line.text(Field::kBoard));
}

}  // namespace

Summary summarise(const std::vector<std::string>& files, const InputOptions& input,
                  std::size_t top_size) {
  Summary summary;
  summary.top_size = top_size;
  read_results(files, input, summary,
               [&](ResultLine& line, std::uint64_t index) { add_line(line, index, summary); });
  return summary;
}

Figures figures_of(const std::vector<std::string>& files, const InputOptions& input) {
  Figures figures;
  Summary counts;
  std::string last_board;
  read_results(files, input, counts, [&](ResultLine& line, std::uint64_t /*index*/) {
    std::string board = board_searched(line);
    if (board.empty() || board != last_board) ++figures.answered;
    last_board = std::move(board);
    for (std::size_t i = 0; i < kNumberFields.size(); ++i) {
      if (const auto value = number_in(line, kNumberFields[i])) figures.numbers[i].add(*value);
    }
  });
  figures.errors = counts.errors + counts.unreadable;
  figures.outcomes = counts.outcomes;
  return figures;
}

}  // namespace gridwalk
