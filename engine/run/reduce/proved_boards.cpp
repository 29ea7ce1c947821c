// All the boards that a proof finds: the highest score first, and equals in the order of their
// text.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/records/record_view.h"
#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk {
namespace {

// A line is a board, a space, and the board's row in JSON. Its index is not known until the end.
class ProvedBoards final : public TopLines {
 public:
  ProvedBoards(const StoredSettings& settings, const Sink& sink)
      : TopLines(UINT64_MAX, "", "min_score"),
        schema_(setting(settings, "fields").value_or("")),
        writer_(sink.writer_for(schema_)),
        delimiter_(sink.format == Format::kTsv ? '\t' : ','),
        size_(setting(settings, "size").value_or("")),
        min_score_(setting(settings, "min score").value_or("")) {}

  std::unique_ptr<RowSink> make_sink(const RowWriter* /*writer*/) override {
    return std::make_unique<Found>(*this);
  }

  void write(const Counts& /*counts*/, const TakeText& take_line) const override {
    std::vector<std::pair<WideInteger, std::string_view>> ranked;
    for (const auto& [score, text] : lines()) ranked.emplace_back(-score, text);
    std::ranges::sort(ranked);
    take_line(writer_->header());
    Buffer line;
    for (std::uint64_t index = 0; const auto& [rank, text] : ranked) {
      line.clear();
      write_stored(text.substr(text.find(' ') + 1), index++, line);
      take_line(line.view());
    }
  }

  std::string conclusion() const override {
    if (lines().empty())
      return fmt::format("proved: no {} board scores {} or more", size_, min_score_);
    return fmt::format(
        "proved: the best {} board scores {}; up to rotation and reflection, just {} {} or more",
        size_, lines().begin()->first,
        counted(lines().size(), "board") + (lines().size() == 1 ? " scores" : " score"),
        min_score_);
  }

 private:
  // The limits are checked here too, since rows wait in memory for their turn.
  class Found final : public Candidates {
   public:
    explicit Found(ProvedBoards& all) : Candidates(all, nullptr), all_(all) {}

    void take(const Row& found, std::uint64_t score, Batch& batch) override {
      Buffer line;
      line.append(found["board"].text() + " ");
      all_.json_->write_other(**found["row"].as<const Row*>(), line);
      all_.check_room(++all_.found_, all_.found_bytes_ += line.size());
      add(score, line.view(), batch);
    }

   private:
    ProvedBoards& all_;
  };

  void check_room(std::size_t boards, std::size_t bytes) const override {
    TopLines::check_room(boards, bytes);
    require_room_for_proof(boards);
  }

  // Format 2 stored a table's row as a line of that table.
  void write_stored(std::string_view text, std::uint64_t index, Buffer& out) const {
    Row row;
    RecordView stored;
    CsvColumns columns{delimiter_, schema_.columns.size()};
    for (const Column& column : schema_.columns) columns.names.push_back(column.name);
    text = row.keep(text.substr(0, text.size() - 1));
    text.starts_with('{') ? stored.read_json(text) : stored.read_csv(text, columns);
    std::vector<std::string> words;
    for (const auto& word : stored["words"].words().value_or(Listed<std::string>()))
      words.push_back(word.value_or(""));
    for (const std::string& name : columns.names) {
      row.add(name, name == "index" ? index : name == "words" ? value::Texts{words} : stored[name]);
    }
    writer_->write(row, out);
  }

  Schema schema_;
  std::unique_ptr<RowWriter> writer_;
  std::unique_ptr<RowWriter> json_ = Sink().writer_for(schema_);
  char delimiter_;
  std::atomic<std::size_t> found_ = 0;
  std::atomic<std::size_t> found_bytes_ = 0;
  std::string size_;
  std::string min_score_;
};

}  // namespace

void require_room_for_proof(std::size_t boards) {
  if (boards <= kMaxProvedBoards) return;
  throw UsageError("min_score", fmt::format("more than {} boards reach it; ask for a higher score",
                                            kMaxProvedBoards));
}

std::shared_ptr<Reduction> make_proved_boards(const StoredSettings& settings, const Sink& sink) {
  return std::make_shared<ProvedBoards>(settings, sink);
}

}  // namespace gridwalk
