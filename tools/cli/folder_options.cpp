// A command line's folders: those among its inputs, and the one for its results.
#include "engine/base/errors.h"
#include "tools/cli/command.h"

namespace gridwalk {

void CommandLine::add_folder_options() {
  options.text("output-dir", text_, "write a result for each input here, under its relative name",
               Option::Type::kOutputFolder);
  options.text("suffix ENDING", text_,
               "with --output-dir: what each result's name gets, such as .jsonl.zst (default: the "
               "format's ending)");
}

std::optional<OutputFolder> CommandLine::output_folder() const {
  const std::optional<std::string> path = options.given("output-dir");
  refuse_without(!path && options.has("suffix"), "suffix", "output-dir");
  if (!path) return std::nullopt;
  for (const char* const other : {"output", "board", "plan"})
    options.refuse_together("output-dir", other);
  const std::string format = options.given("format").value_or("jsonl");
  const std::string suffix =
      options.given("suffix").value_or(format == "text" ? ".txt" : "." + format);
  if (suffix.size() < 2 || !suffix.starts_with('.') || suffix.find('/') != std::string::npos)
    throw UsageError("suffix", excerpt(suffix) + " is not an ending, such as .jsonl.zst");
  if (is_side_file(suffix))
    throw UsageError("suffix", excerpt(suffix) + " is kept for the files beside a result");
  return OutputFolder{*path, suffix};
}

void CommandLine::find_inputs() {
  if (!reads_files()) return;
  const std::optional<OutputFolder> folder = output_folder();
  const std::optional<std::string> list = options.given("files-from");
  if (source.files.empty() && !list) {
    if (folder) throw UsageError("output-dir", "it needs a folder or files to read");
    return;
  }
  std::vector<InputFile> given = given_inputs(source.files);
  if (list) {
    const TextInput text{*list, {}, options.given("encoding").value_or(source.input.encoding)};
    std::ranges::move(listed_inputs(text), std::back_inserter(given));
  }
  for (const InputFile& input : given) {
    if (is_folder(input.path)) refuse_outputs_in(input.path);
  }
  inputs = with_files_of_folders(given, folder ? folder->path : "");
  if (inputs.empty() && !folder && !options.has("board"))
    throw UsageError(given.empty() ? input_name(*list) + " names no file"
                                   : "there is no file in " + given.front().path);
  source.files = paths_of(inputs);
  refuse_overwriting();
}

}  // namespace gridwalk
