#include "engine/solving/puzzle_task.h"

namespace gridwalk {
namespace {

LineFormat format_of(const FormatOptions& options, const LineRecipe& lines, const Origin& origin) {
  std::vector<Field> usual{Field::kIndex, Field::kId, Field::kBoard};
  usual.insert(usual.end(), lines.usual.begin(), lines.usual.end());
  std::vector<Field> on_request = lines.on_request;
  on_request.push_back(Field::kCanonical);
  if (origin.reads_files()) on_request.insert(on_request.end(), {Field::kFile, Field::kLine});
  (options.syntax == Syntax::kJsonl ? on_request : usual).push_back(Field::kError);
  return {options, usual, on_request};
}

}  // namespace

PuzzleTask::PuzzleTask(LineRecipe lines, std::unique_ptr<Origin> origin, TaskOptions options)
    : lines_(std::move(lines)),
      origin_(std::move(origin)),
      options_(std::move(options)),
      format_(format_of(options_.format, lines_, *origin_)),
      reduction_(make_reduction(options_.reducing, format_, lines_.spell)) {}

Settings PuzzleTask::settings() const {
  Settings all = format_settings(format_, prompts()              ? "prompts"
                                          : options_.make_redraw ? "text"
                                                                 : format_.syntax_name());
  for (const Settings& more :
       {lines_.settings, origin_->settings(), options_.reducing.settings()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

}  // namespace gridwalk
