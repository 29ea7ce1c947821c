#include "engine/run/row_task.h"

#include <fmt/format.h>

#include "engine/io/checksum.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk {
namespace {

std::optional<PromptTemplate> wording_of(const TaskOptions& options, const PromptForm& form) {
  if (!options.prompts) return std::nullopt;
  return PromptTemplate(options.prompt_template.value_or(std::string(form.wording)), form);
}

LineFormat format_of(const FormatOptions& options, const LineRecipe& lines, const Origin& origin,
                     bool is_to_be_marked) {
  std::vector<Field> usual{Field::kIndex, Field::kId, Field::kBoard};
  usual.insert(usual.end(), lines.usual.begin(), lines.usual.end());
  std::vector<Field> on_request = lines.on_request;
  on_request.push_back(Field::kCanonical);
  if (origin.reads_files()) on_request.insert(on_request.end(), {Field::kFile, Field::kLine});
  (options.syntax == Syntax::kJsonl ? on_request : usual).push_back(Field::kError);
  LineFormat format(options, usual, on_request);
  if (!is_to_be_marked) return format;
  for (const Field field : lines.prompt_form.marked_by) format.require(field);
  format.require(Field::kDifficulty);
  return format;
}

}  // namespace

PuzzleTask::PuzzleTask(LineRecipe lines, std::unique_ptr<Origin> origin, TaskOptions options)
    : lines_(std::move(lines)),
      origin_(std::move(origin)),
      options_(std::move(options)),
      wording_(wording_of(options_, lines_.prompt_form)),
      format_(format_of(options_.format, lines_, *origin_, wording_.has_value())),
      reduction_(make_reduction(options_.reducing, format_, lines_.spell)) {}

Settings PuzzleTask::settings() const {
  Settings all = format_settings(format_, prompts()              ? "prompts"
                                          : options_.make_redraw ? "text"
                                                                 : format_.syntax_name());
  for (const Settings& more :
       {lines_.settings, origin_->settings(), options_.reducing.settings()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  if (options_.difficulty) all.emplace_back("difficulty", kLevelNames[*options_.difficulty]);
  if (options_.prompt_template) all.emplace_back("template", hash_of(*options_.prompt_template));
  if (options_.is_level_implied) {
    for (const char* const of_level :
         {"difficulty", "size", "shape", "constraints", "dice or letters", "letters or words"}) {
      add_revision(all, Revision::kPrompts, of_level);
    }
  }
  return all;
}

// In a prompt it is an object, by whose members reasoning-gym groups its scores.
void PuzzleTask::write_difficulty(LineWriter& writer, std::optional<Difficulty> own) const {
  if (!own) own = options_.difficulty;
  const std::string_view level = own ? kLevelNames[*own] : "none";
  wording_ ? writer.verbatim(fmt::format(R"({{"level":"{}"}})", level)) : writer.text(level);
}

}  // namespace gridwalk
