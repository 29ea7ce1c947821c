// Joins the parts that a job's shards wrote into the output of a single run.
#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/io/compression.h"
#include "engine/io/partial_file.h"
#include "engine/records/record_view.h"
#include "engine/run/job/job_output.h"
#include "engine/run/job/parts.h"
#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/summary.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk {
namespace {

class PartCopier {
 public:
  using Write = std::function<void(std::string_view bytes)>;

  PartCopier(const std::string& output, Write write)
      : write_(std::move(write)), compression_(compression_of(output)), compressor_(compression_) {}

  // A part that is compressed as the output is needs no unpacking: its frames stand alone.
  void copy(const PartFile& part) {
    const bool as_stored = part.stored.compression == compression_name(compression_);
    const std::unique_ptr<ByteSource> source = as_stored ? open_part(part) : unpacked(part);
    while (const std::size_t size = read_piece(*source, part)) {
      check_for_stop();
      const std::string_view piece(piece_.data(), size);
      write_(as_stored ? piece : compressor_.pack(piece));
    }
    // An empty file is no gzip or zstd file.
    if (!as_stored && part.is_first) write_(compressor_.pack(""));
  }

 private:
  static std::unique_ptr<ByteSource> unpacked(const PartFile& part) {
    const StoredFile& stored = part.stored;
    const bool has_frames = part.is_first || stored.digest.bytes > stored.header_bytes;
    return has_frames ? unpack_as(stored.compression, open_part(part), part.path) : open_part(part);
  }

  // Damage may trip the unpacker before the checksum can name it.
  std::size_t read_piece(ByteSource& source, const PartFile& part) {
    try {
      return source.read(piece_.data(), piece_.size());
    } catch (const IoError&) {
      check_part(part);
      throw;
    }
  }

  Write write_;
  Compression compression_;
  Compressor compressor_;
  std::vector<char> piece_ = std::vector<char>(std::size_t{512} << 10);
};

// The first part that a resumed output lacks.
std::size_t first_unmerged(const std::vector<Part>& parts, const JobState& state,
                           const std::string& output) {
  const auto last = std::find_if(parts.begin(), parts.end(), [&](const Part& part) {
    return part.manifest.end_index == state.next.index;
  });
  if (last != parts.end()) return last - parts.begin() + 1;
  throw UsageError(fmt::format(
      "cannot resume: {} is not of a merge of these parts. To start again, run without {}",
      checkpoint_path(output), option_name("resume")));
}

// What has gone down a pipe cannot be taken back.
void check_ahead(const std::vector<Part>& parts, const OutputOptions& options) {
  if (options.errors) check_errors_of(parts);
  if (!is_stream(options.path) && !(options.errors && is_stream(*options.errors))) return;
  for (const Part& part : parts) {
    check_part(part.lines());
    if (options.errors) check_part(part.errors());
  }
}

void check_name(const OutputOptions& options, std::string format,
                const std::optional<std::string>& given) {
  if (format == "prompts") format = "jsonl";
  if (given && given != format)
    throw UsageError("format",
                     fmt::format("the parts are {}, and a merge cannot change that", format));
  for (const std::string& path : {options.path, options.errors.value_or("")})
    check_output_name(path, format, given.has_value());
}

void log_errors_left_behind(const JobState& state, bool reduced) {
  if (state.counts.errors == 0) return;
  if (setting(state.settings, kErrorsSetting)) {
    log_at(LogLevel::kError, "the lines of {} stay in the shards' files; {} FILE would join them",
           counted(state.counts.errors, "bad record"), option_name("errors"));
  } else if (reduced) {
    log_what_is_left_out(state.counts);
  }
}

void check_errors_against(const ErrorLimit& limit, const std::vector<Part>& parts, Report& report) {
  Counts all;
  for (const Part& part : parts) all += part.manifest.counts;
  try {
    limit.check(all, /*is_end=*/true);
  } catch (const UsageError&) {
    report.update([&] { report.counts = all; });
    throw;
  }
}

// With no counts yet. Nothing if a part does not have them.
std::optional<InputCounts> inputs_of(const std::vector<Part>& parts) {
  if (!std::ranges::all_of(parts,
                           [](const Part& part) { return part.manifest.inputs.has_value(); }))
    return std::nullopt;
  InputCounts inputs = *parts.front().manifest.inputs;
  for (InputCounts::Input& input : inputs.all) input.counts = {};
  return inputs;
}

void add_part_counts(const JobState& part, JobState& state) {
  state.counts += part.counts;
  for (std::size_t i = 0; state.inputs && part.inputs && i < part.inputs->all.size(); ++i) {
    if (const Counts& counts = part.inputs->all[i].counts; counts.records > 0)
      state.inputs->add(i, counts);
  }
}

// One that can take only what was saved. Null if the job has none.
std::shared_ptr<Reduction> reduction_of_job(const StoredSettings& settings) {
  const auto format = setting(settings, "format");
  Sink sink{format == "csv" ? Format::kCsv : format == "tsv" ? Format::kTsv : Format::kJsonl};
  if (setting(settings, kClassesSetting)) return make_proved_boards(settings, sink);
  if (const auto top = setting(settings, "top"))
    return std::make_shared<TopLines>(std::stoull(*top), "");
  Row padded;
  const RecordView names(
      value::Json{padded.keep(setting(settings, kGroupNamesSetting).value_or("[]"))});
  for (const Member& name : names.members()) sink.by.push_back({{}, name.value.text()});
  if (setting(settings, "summary")) return std::make_shared<Summary>(sink, std::nullopt);
  return setting(settings, "word counts") ? make_word_table(sink, {}) : nullptr;
}

}  // namespace

void merge_parts(const std::vector<std::string>& paths, OutputOptions options, Report& report,
                 const std::optional<std::string>& format, const ErrorLimit& max_errors) {
  const std::vector<Part> parts = gather_parts(paths);
  check_errors_against(max_errors, parts, report);
  check_ahead(parts, options);

  JobState state;
  const auto revisions_of = [](const Part& part) { return part.manifest.revisions; };
  state.settings = std::ranges::max_element(parts, {}, revisions_of)->manifest.settings;
  state.revisions = revisions_of(*std::ranges::min_element(parts, {}, revisions_of));
  check_name(options, setting(state.settings, "format").value_or("jsonl"), format);
  state.end_index = parts.back().manifest.end_index;
  state.inputs = inputs_of(parts);
  options.manifest = options.resume;
  std::shared_ptr<Reduction> reduction = reduction_of_job(state.settings);
  const bool is_reduced = reduction != nullptr;
  // A job of one part has its answer already.
  if (parts.size() == 1 && is_reduced && reduction->conclusion().empty()) reduction.reset();
  JobOutput output(options);
  const JobOutput::Start start = output.open(state, nullptr, reduction.get());
  report.begin(state, start == JobOutput::Start::kAlreadyDone, 1, "");
  if (report.finished) {
    report.conclude(state, reduction.get());
    return log_info("{} is already complete", options.path);
  }

  const Stopwatch writing;
  const bool resumed = start == JobOutput::Start::kResumed;
  const std::size_t first = resumed ? first_unmerged(parts, state, options.path) : 0;
  if (resumed) output.mark(state, {});
  PartCopier lines(options.path, std::bind_front(&JobOutput::write, &output));
  PartCopier errors(options.errors.value_or(""),
                    std::bind_front(&JobOutput::write_errors, &output));
  for (std::size_t i = first; i < parts.size(); ++i) {
    if (reduction) {
      check_for_stop();
      check_part(parts[i].lines());
      output.reduce([&](Reduction& all) { parts[i].add_reduced_to(all); });
    } else {
      lines.copy(parts[i].lines());
    }
    if (options.errors) errors.copy(parts[i].errors());
    state.next = parts[i].manifest.next;
    add_part_counts(parts[i].manifest, state);
    output.mark(state, {});
    report.update([&] {
      report.counts = state.counts;
      if (state.inputs) report.inputs.catch_up_with(*state.inputs);
    });
  }
  output.finish();
  report.update([&] {
    report.stages.add_to_write(writing.seconds());
    report.counts.lines = output.counts().lines;
    report.finished = true;
  });
  report.conclude(state, reduction.get());
  if (!options.errors) log_errors_left_behind(state, is_reduced);
}

}  // namespace gridwalk
