#include "engine/commands/stats.h"

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/commands/commands.h"
#include "engine/run/reduce/batch_totals.h"

namespace gridwalk {
namespace {

std::string label_of(const Row& line, std::uint64_t index) {
  std::string label = fmt::format("#{}", line["index"].number().value_or(index));
  if (line["id"].is_filled()) label.append(" ").append(shortened(line["id"].text()));
  if (const auto board = line["board"].rows()) label.append("  ").append(shortened(*board));
  return label;
}

// The values of its groups end the row. One that is no result line at all has a `fault`.
void read_result(RecordSource& records, Batch& batch) {
  records.turn_to(batch);
  RecordView& line = records.view();
  const auto with_groups = [&](Row& row) -> const Row& {
    for (std::size_t i = 0; i < records.input().keep.size(); ++i) row.add({}, records.kept(i));
    return row;
  };
  const bool is_whole = line.is_whole();
  line.open_prompt(batch.raw, batch.counts.records);
  std::string error = is_whole ? line.error() : "";
  Row bad;
  if (error.empty()) {
    if (is_whole && std::ranges::any_of(kResultFields, [&](auto name) { return line.has(name); }))
      return batch.sink->take(with_groups(line), 0, batch);
    error = is_whole ? "it holds no results" : line.fault();
    if (error.empty()) error = "not a JSON object, or a row of a table of results";
    bad.add("fault", error);
  }
  batch.count_error(error);
  batch.sink->take_error(with_groups(bad), {}, batch);
}

}  // namespace

// Words are counted in input order, which decides those that are forgotten.
class Statistics::Rankings final : public RowSink {
 public:
  explicit Rankings(Statistics& all)
      : RowSink(nullptr), all_(all), summary_(all.Summary::make_sink(nullptr)) {
    for (TopLines& top : all.top_boards) best_.emplace_back(top, nullptr);
  }

  void take(const Row& line, std::uint64_t rank, Batch& batch) override {
    summary_->take(line, rank, batch);
    for (const std::string_view field : std::span(Totals::kNumbers).first(Totals::kUsualNumbers)) {
      if (!odd_number_.empty() || !line[field].is_filled() || line[field].integer()) continue;
      odd_number_ = fmt::format("{}{} is {}", batch.place(), field, shortened(line[field].text()));
    }
    if (best_.empty()) return;
    for (const auto& word : line["words"].words().value_or(Listed<std::string>())) {
      if (word) batch.gathered_bytes += sizeof(std::string) + words_.emplace_back(*word).size();
    }
    for (std::size_t i = 0; i < Totals::kNumbers.size(); ++i)
      offer(i, number_in(line, Totals::kNumbers[i]), line, batch);
    if (!line["word"].is_filled()) return;
    lengths_.push_back(count_code_points(words_.emplace_back(line["word"].text())));
    offer(Totals::kNumbers.size(), lengths_.back(), line, batch);
  }

  void take_error(const Row& bad, std::string_view key, Batch& batch) override {
    summary_->take_error(bad, key, batch);
    if (bad.has("fault") && unreadable_++ == 0)
      first_unreadable_ = batch.place() + bad["fault"].text();
  }

  void end_batch() override { summary_->end_batch(); }

  void commit() override {
    summary_->commit();
    if (all_.unreadable == 0 && unreadable_ > 0)
      log_warning("the first bad record: {}", first_unreadable_);
    all_.unreadable += std::exchange(unreadable_, 0);
    if (!odd_number_.empty() && !std::exchange(all_.has_warned_of_number_, true))
      log_warning("{}; values that are not whole numbers are left out", odd_number_);
    for (TopLines::Candidates& best : best_) best.commit();
    for (const std::string& word : std::exchange(words_, {})) all_.words.add(word);
    for (const std::size_t length : std::exchange(lengths_, {})) all_.word_lengths.add(length);
  }

 private:
  void offer(std::size_t measure, std::optional<WideInteger> number, const Row& line,
             Batch& batch) {
    TopLines::Candidates& best = best_[measure];
    if (number && (best.bar() == 0 || *number >= best.bar()))
      best.add(*number, label_of(line, batch.index()), batch);
  }

  Statistics& all_;
  std::unique_ptr<RowSink> summary_;
  std::deque<TopLines::Candidates> best_;
  std::vector<std::string> words_;
  std::vector<std::size_t> lengths_;
  std::uint64_t unreadable_ = 0;
  std::string first_unreadable_;
  std::string odd_number_;
};

Statistics::Statistics(const Sink& sink, std::optional<std::size_t> top)
    : Summary(sink, std::nullopt), top_size(top) {
  constexpr std::size_t kMostValues = 1 << 17;
  if (!top || !sink.by.empty()) return;
  whole_.numbers.fill(word_lengths = Distribution(kMostValues));
  while (top_boards.size() < kMeasures.size()) top_boards.emplace_back(*top, "");
}

std::unique_ptr<RowSink> Statistics::make_sink(const RowWriter* /*writer*/) {
  return std::make_unique<Rankings>(*this);
}

Task make_task(StatsSettings settings, Source source, const Sink& sink, Machine machine) {
  refuse_together(settings.json && settings.top, "json", "top");
  refuse_together(!sink.by.empty() && settings.top, "by", "top");
  source.input.keep = sink.by;
  source.input.cells = UsualPuzzle::kCells;
  source.input.needs_board = false;
  Task task{std::move(source), machine};
  task.make_worker = [input = task.source.input] {
    return worker_of([records = std::make_shared<RecordSource>(input)](Batch& batch) {
      read_result(*records, batch);
    });
  };
  task.reduction = std::make_shared<Statistics>(
      sink, settings.json ? std::nullopt : std::optional(settings.top.value_or(10)));
  return task;
}

}  // namespace gridwalk
