#include "engine/puzzles/regions/puzzle.h"

#include "engine/solving/canonical.h"
#include "engine/solving/prompts.h"

namespace gridwalk {
namespace {

bool needs_no_escape(const RegionsSymbols& symbols, Syntax syntax) {
  const auto safe = [=](char c) {
    const std::string_view special = syntax == Syntax::kJsonl ? "\"\\" : "\",'=+-@# ";
    return c >= ' ' && special.find(c) == std::string_view::npos;
  };
  return symbols.one_byte_each() && safe(symbols.wall[0]) && safe(symbols.open[0]);
}

class RegionsWorker final : public PuzzleWorker {
 public:
  RegionsWorker(const RegionsTask& task, const RegionsSymbols& symbols)
      : PuzzleWorker(task),
        prompts_(task.prompts()),
        direct_(needs_no_escape(symbols, format().syntax())),
        board_(symbols, task.kernel()) {}

  void fill(Batch& batch) override {
    for (; batch.has_room(); ++batch.counts.records) {
      const Record& next = record(batch, batch.counts.records);
      const std::string_view error = board_.capture(next);
      error.empty() ? write(batch, next) : write_error(batch, next.id, error);
    }
  }

 private:
  void write(Batch& batch, const Record& record) {
    const std::size_t length = record.board.size();
    const std::size_t start = batch.lines.size();
    LineWriter writer(format(), batch.lines);
    writer.line(label(batch, record.id), [&](Field field) {
      switch (field) {
        case Field::kBoard:
          if (!direct_) return writer.board(board_.board(), record.size);
          return writer.plain_board(length, record.size, [&](char* to) { board_.write_board(to); });
        case Field::kResult:
          if (!direct_) return writer.board(board_.result(), record.size);
          return writer.plain_board(length, record.size,
                                    [&](char* to) { board_.write_result(to); });
        case Field::kCanonical:
          return writer.text(canonical_board(board_.board(), record.size, Puzzle::kRegions));
        case Field::kCaptured:
          return writer.number(board_.captured());
        default:
          return;
      }
    });
    if (prompts_) wrap_in_prompt(batch.lines, start, regions_prompt(record.board, board_.result()));
  }

  bool prompts_;
  bool direct_;
  RegionsBoard board_;
};

}  // namespace

RegionsTask::RegionsTask(TaskOptions options, RegionsSymbols symbols)
    : PuzzleTask(std::move(options), {Field::kResult, Field::kCaptured}, {}),
      symbols_(std::move(symbols)) {}

std::unique_ptr<Worker> RegionsTask::make_worker() {
  return std::make_unique<RegionsWorker>(*this, symbols_);
}

Settings RegionsTask::own_settings() const { return settings_of(symbols_); }

Settings settings_of(const RegionsSymbols& symbols) {
  return {{"symbols", symbols.either_case ? "" : symbols.wall + symbols.open}};
}

}  // namespace gridwalk
