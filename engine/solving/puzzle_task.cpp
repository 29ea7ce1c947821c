#include "engine/solving/puzzle_task.h"

namespace gridwalk {
namespace {

LineFormat format_of(const FormatOptions& options, const LineRecipe& lines) {
  std::vector<Field> usual{Field::kIndex, Field::kId, Field::kBoard};
  usual.insert(usual.end(), lines.usual.begin(), lines.usual.end());
  std::vector<Field> on_request = lines.on_request;
  on_request.push_back(Field::kCanonical);
  (options.syntax == Syntax::kJsonl ? on_request : usual).push_back(Field::kError);
  return {options, usual, on_request};
}

}  // namespace

PuzzleTask::PuzzleTask(LineRecipe lines, std::unique_ptr<Origin> origin, TaskOptions options)
    : lines_(std::move(lines)),
      origin_(std::move(origin)),
      options_(std::move(options)),
      format_(format_of(options_.format, lines_)) {}

Settings PuzzleTask::settings() const {
  Settings all{{"fields", format_.field_names()},
               {"format", std::string(prompts() ? "prompts" : format_.syntax_name())}};
  for (const Settings& more : {lines_.settings, origin_->settings()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

}  // namespace gridwalk
