// generate: puzzles of any kind, as rows or as prompts.
#include "engine/base/errors.h"
#include "engine/commands/commands.h"
#include "engine/io/checksum.h"
#include "engine/io/text_stream.h"

namespace gridwalk {
namespace {

void choose_source(const DatasetSettings& settings, const Sink& sink, Source& source) {
  const std::optional<ListSource>& requests = settings.requests;
  refuse_without(!requests && !source.input.keep.empty(), "keep", "requests");
  refuse_together(requests && settings.count, "requests", "count");
  refuse_together(requests && sink.word_counts, "requests", "word_counts");
  refuse_together(requests && settings.prompts, "prompts", "requests");
  if (!requests) {
    source.count = settings.count.value_or(1);
  } else if (requests->bytes) {
    source.input.boards = {std::string(*requests->bytes)};
    source.input.boards_option = "requests";
    source.input.boards_encoding = requests->encoding;
  } else {
    blaming("requests", [&] { check_input(requests->name); });
    source.files = {requests->name};
  }
}

void check_sink_of_prompts(const Sink& sink, std::string_view option) {
  refuse_together(sink.summary || sink.word_counts, sink.summary ? "summary" : "word_counts",
                  option);
  if (sink.format == Format::kJsonl) return;
  throw UsageError(fmt::format("{} are JSON Lines, and cannot have another {}",
                               option_name("prompts"), option_name("format")));
}

}  // namespace

Task generate_task(DatasetSettings& settings, const std::function<Dataset()>& dataset_of,
                   Source source, Sink sink, Machine machine) {
  std::optional<std::string> wording;
  if (settings.prompt_template) wording = read_small_file(*settings.prompt_template);
  if (settings.prompts || wording)
    check_sink_of_prompts(sink, settings.prompts ? "prompts" : "template");
  settings.prompts = settings.prompts || wording;
  const bool is_level_implied = settings.prompts && !settings.difficulty;
  if (is_level_implied) settings.difficulty = Difficulty::kMedium;
  choose_source(settings, sink, source);

  Dataset dataset = dataset_of();
  const auto recall = attach_generator(dataset, settings, source.input);
  RowSpec& rows = dataset.rows;
  if (settings.difficulty) rows.allow("difficulty");
  if (const PromptForm& form = dataset.prompt_form; settings.prompts) {
    rows.complete = [&form, own = rows.complete](Schema& schema, const Sink& to) {
      add_fields_of_prompts(form, schema);
      if (own) own(schema, to);
    };
    sink.make_writer = [&, inner = sink](const Schema& schema) {
      return prompt_writer(form, wording ? *wording : form.wording,
                           inner.writer_for(schema_of_prompts(form, schema)));
    };
  }
  Task task = row_task(std::move(rows), std::move(source), sink, machine);
  task.recall = recall;

  StoredSettings& stored = task.settings;
  if (settings.prompts)
    std::ranges::find(stored, "format", &StoredSettings::value_type::first)->second = "prompts";
  if (settings.difficulty) stored.emplace_back("difficulty", kLevelNames[*settings.difficulty]);
  if (wording) stored.emplace_back("template", hash_of(*wording));
  for (const char* const of_level :
       {"difficulty", "size", "shape", "constraints", "dice or letters", "letters or words"}) {
    if (is_level_implied) add_revision(stored, Revision::kPrompts, of_level);
  }
  return task;
}

}  // namespace gridwalk
