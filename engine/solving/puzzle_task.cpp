#include "engine/solving/puzzle_task.h"

namespace gridwalk {
namespace {

LineFormat format_of(const FormatOptions& options, const std::vector<Field>& own,
                     std::vector<Field> on_request) {
  std::vector<Field> usual{Field::kIndex, Field::kId, Field::kBoard};
  usual.insert(usual.end(), own.begin(), own.end());
  on_request.push_back(Field::kCanonical);
  (options.syntax == Syntax::kJsonl ? on_request : usual).push_back(Field::kError);
  return {options, usual, on_request};
}

}  // namespace

PuzzleTask::PuzzleTask(TaskOptions options, const std::vector<Field>& own,
                       std::vector<Field> on_request)
    : options_(std::move(options)),
      format_(format_of(options_.format, own, std::move(on_request))) {}

Settings PuzzleTask::settings() const {
  Settings all{{"fields", format_.field_names()},
               {"format", std::string(prompts() ? "prompts" : format_.syntax_name())}};
  for (const Settings& more : {own_settings(), options_.origin->settings()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

void PuzzleWorker::write_error(Batch& batch, std::string_view id, std::string_view error) const {
  BadRecord bad{error, {}, 0};
  if (batch.raw.layout)
    bad = {error, batch.raw.file_name(), batch.raw.spans[batch.counts.records].line};
  LineWriter(format_, batch.lines).error_line(label(batch, id), bad);
  batch.note_error(bad.file, bad.line, error);
}

}  // namespace gridwalk
