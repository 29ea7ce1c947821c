#include "engine/job/merge.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/io/compression.h"
#include "engine/io/decompression.h"
#include "engine/io/stream.h"
#include "engine/job/output_name.h"
#include "engine/job/parts.h"

namespace gridwalk {
namespace {

class PartCopier {
 public:
  PartCopier(JobOutput& output, Compression compression, const std::atomic<bool>* stop)
      : output_(output), compression_(compression), compressor_(compression), stop_(stop) {}

  // A part that is compressed as the output is needs no unpacking: its frames stand alone.
  void copy(const Part& part) {
    const bool as_stored = part.manifest.compression == compression_name(compression_);
    const std::unique_ptr<ByteSource> source = as_stored ? open_part(part) : unpacked(part);
    while (const std::size_t size = read_piece(*source, part)) {
      if (stop_ != nullptr && *stop_) throw Interrupted();
      const std::string_view piece(piece_.data(), size);
      output_.write(as_stored ? piece : compressor_.pack(piece));
    }
    // An empty file is no gzip or zstd file.
    if (!as_stored && part.manifest.shard.index == 0) output_.write(compressor_.pack(""));
  }

 private:
  static std::unique_ptr<ByteSource> unpacked(const Part& part) {
    const JobState& manifest = part.manifest;
    const bool has_frames =
        manifest.shard.index == 0 || manifest.output.bytes > manifest.header_bytes;
    if (has_frames && manifest.compression == compression_name(Compression::kGzip)) {
      return unpack_gzip(open_part(part), part.path);
    }
    if (has_frames && manifest.compression == compression_name(Compression::kZstd)) {
      return unpack_zstd(open_part(part), part.path);
    }
    return open_part(part);
  }

  // Damage may trip the unpacker before the checksum can name it.
  std::size_t read_piece(ByteSource& source, const Part& part) {
    try {
      return source.read(piece_.data(), piece_.size());
    } catch (const IoError&) {
      check_part(part);
      throw;
    }
  }

  JobOutput& output_;
  Compression compression_;
  Compressor compressor_;
  const std::atomic<bool>* stop_;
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

}  // namespace

void merge_parts(const std::vector<std::string>& paths, OutputOptions options, Report& report,
                 const std::atomic<bool>* stop) {
  const std::vector<Part> parts = gather_parts(paths);
  // What has gone down a pipe cannot be taken back.
  if (is_stream(options.path)) std::for_each(parts.begin(), parts.end(), check_part);

  const Compression compression = compression_of(options.path);
  JobState state;
  state.settings = parts.front().manifest.settings;
  warn_if_misnamed(options.path, state.settings);
  state.end_index = parts.back().manifest.end_index;
  state.compression = compression_name(compression);
  options.manifest = options.resume;
  const std::unique_ptr<JobOutput> output = make_output(options);
  const JobOutput::Start start = output->open(state, nullptr);
  report.begin(state, start == JobOutput::Start::kAlreadyDone, 1, "");
  if (report.finished) return log_info("{} is already complete", options.path);

  const Stopwatch writing;
  const bool resumed = start == JobOutput::Start::kResumed;
  const std::size_t first = resumed ? first_unmerged(parts, state, options.path) : 0;
  if (resumed) output->mark(state, {});
  PartCopier copier(*output, compression, stop);
  for (std::size_t i = first; i < parts.size(); ++i) {
    copier.copy(parts[i]);
    state.next = parts[i].manifest.next;
    state.counts += parts[i].manifest.counts;
    output->mark(state, {});
    report.update([&] { report.counts = state.counts; });
  }
  output->finish();
  report.update([&] {
    report.stages.write = writing.seconds();
    report.finished = true;
  });
}

}  // namespace gridwalk
