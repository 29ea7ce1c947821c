#include "engine/run/folder/input_files.h"

#include <algorithm>
#include <filesystem>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/io/partial_file.h"
#include "engine/io/text_stream.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {
namespace {

namespace fs = std::filesystem;

// It follows links, but never back into a folder that it is inside.
class FolderWalk {
 public:
  using Take = std::function<void(const fs::path& name, fs::file_type type)>;

  FolderWalk(fs::path top, const std::string& left_out, Take take)
      : top_(std::move(top)), take_(std::move(take)) {
    if (!left_out.empty()) not_entered_.emplace_back(left_out);
  }

  void walk(const fs::path& folder = {}) {
    not_entered_.push_back(top_ / folder);
    std::error_code failure;
    for (fs::directory_iterator next(top_ / folder, failure); next != fs::end(next) && !failure;
         next.increment(failure)) {
      check_for_stop();
      visit(*next, folder / next->path().filename());
    }
    if (failure) take_(folder, fs::file_type::directory);
    not_entered_.pop_back();
  }

 private:
  void visit(const fs::directory_entry& entry, const fs::path& name) {
    if (name.filename().native().starts_with('.')) return;
    std::error_code ignored;
    if (entry.is_regular_file(ignored)) return take_(name, fs::file_type::regular);
    if (!entry.is_directory(ignored)) return take_(name, entry.status(ignored).type());
    const auto is_this = [&](const fs::path& other) {
      return fs::equivalent(entry, other, ignored);
    };
    if (!is_side_file(name.native()) && std::ranges::none_of(not_entered_, is_this)) walk(name);
  }

  fs::path top_;
  Take take_;
  std::vector<fs::path> not_entered_;
};

// From the current folder if it is in that. Otherwise less its root and the steps that lead up, so
// that it stays inside an output folder.
std::string inner_part_of(const fs::path& path) {
  std::error_code ignored;
  const fs::path here = fs::current_path(ignored);
  const fs::path from_here = (here / path).lexically_normal().lexically_relative(here);
  const bool is_below = !from_here.empty() && *from_here.begin() != "..";
  fs::path inner;
  for (const fs::path& step : is_below ? from_here : path.lexically_normal().relative_path()) {
    if (step != ".." && step != "." && !step.empty()) inner /= step;
  }
  return inner;
}

}  // namespace

bool is_folder(const std::string& input) {
  std::error_code ignored;
  return input != "-" && fs::is_directory(input, ignored);
}

std::vector<InputFile> given_inputs(const std::vector<std::string>& paths) {
  std::vector<InputFile> inputs(paths.size());
  std::ranges::transform(paths, inputs.begin(), [](const std::string& path) {
    return InputFile{path, is_folder(path) ? fs::path() : fs::path(path).filename()};
  });
  return inputs;
}

std::vector<InputFile> listed_inputs(const TextInput& list) try {
  constexpr std::size_t kLongestPath = 4096;
  std::vector<InputFile> inputs;
  TextStream text(list);
  while (const auto line = text.line_at(0, kLongestPath)) {
    const std::string path(line->text.substr(0, line->text.find_last_not_of('\r') + 1));
    text.require_valid(path, text.line_number());
    if (!line->whole || path.find('\0') != std::string::npos) {
      throw UsageError(fmt::format("{}: line {} is not a path", text.name(), text.line_number()));
    }
    // Blanks at its ends are a slip, unless a file has them.
    std::error_code ignored;
    const std::string meant(fs::exists(path, ignored) ? path : without_blanks(path));
    if (!meant.empty())
      inputs.push_back({meant == "-" ? "./-" : meant, inner_part_of(meant), true});
    text.consume(line->next, 1);
  }
  return inputs;
} catch (const IoError& error) {
  throw UsageError(error.what());  // nothing has started yet
}

std::vector<InputFile> with_files_of_folders(const std::vector<InputFile>& given,
                                             const std::string& results) {
  std::vector<InputFile> files;
  for (const InputFile& input : given) {
    if (!is_folder(input.path)) {
      files.push_back(input);
      continue;
    }
    const std::size_t first = files.size();
    FolderWalk(input.path, results, [&](const fs::path& name, fs::file_type type) {
      using enum fs::file_type;
      const std::string path = input.path / name;
      if (is_side_file(name.native())) return;
      if (type == fifo || type == socket || type == block || type == character)
        return log_warning("{} is not a regular file, and is left out", path);
      files.push_back({path, input.name / name});
    }).walk();
    std::ranges::sort(std::span(files).subspan(first), {}, &InputFile::name);
  }
  return files;
}

std::vector<std::string> paths_of(const std::vector<InputFile>& inputs) {
  std::vector<std::string> paths(inputs.size());
  std::ranges::transform(inputs, paths.begin(), &InputFile::path);
  return paths;
}

bool is_side_file(std::string_view name) {
  static const std::array endings{partial_path(""),
                                  checkpoint_path(""),
                                  manifest_path(""),
                                  journal_path(""),
                                  errors_path_beside(""),
                                  replacement_path(checkpoint_path("")),
                                  replacement_path(manifest_path("")),
                                  std::string(".slurm")};
  return std::ranges::any_of(endings, [=](const std::string& end) { return name.ends_with(end); });
}

void for_each_side_file(const std::string& folder,
                        const std::function<void(const std::string& name)>& take) {
  FolderWalk(folder, "", [&](const fs::path& name, fs::file_type type) {
    if (type == fs::file_type::regular && is_side_file(name.native())) take(name);
  }).walk();
}

}  // namespace gridwalk
