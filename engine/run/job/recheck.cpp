// Goes over an earlier release's records again, to see whether this one answers them alike.
#include "engine/base/errors.h"
#include "engine/io/compression.h"
#include "engine/io/text_stream.h"
#include "engine/records/record_parser.h"
#include "engine/run/job/job.h"
#include "engine/run/job/split.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

// A partial file may go on past its checkpoint.
class FileStart final : public ByteSource {
 public:
  FileStart(const std::string& path, std::uint64_t bytes) : file_(path), left_(bytes) {}

  std::size_t read(char* out, std::size_t size) override {
    const std::size_t got = left_ == 0 ? 0 : file_.read(out, std::min<std::uint64_t>(size, left_));
    left_ -= got;
    return got;
  }

 private:
  FileSource file_;
  std::uint64_t left_;
};

bool goes_on_with(ByteSource& source, std::string_view text) {
  for (std::string piece; !text.empty(); text.remove_prefix(piece.size())) {
    piece.resize(text.size());
    piece.resize(source.read(piece.data(), piece.size()));
    if (piece.empty() || !text.starts_with(piece)) return false;
  }
  return true;
}

// Whether a good record may have been read as another: one with wide blanks, with rows that blanks
// part in a string, or with a null among its words.
bool may_have_been_misread(const Record& record, const InputOptions& input, InputForm form) {
  const auto has = [&](std::string_view text) { return record.source.find(text) != text.npos; };
  std::string spaced(record.board.substr(0, 2 * record.size.cols));
  std::ranges::replace(spaced, '/', ' ');
  const bool is_in_string = form == InputForm::kJson || form == InputForm::kCsv;
  return has("\u3000") || has("\xe2\x80") ||
         (is_in_string && record.size.rows > 1 && has(spaced)) ||
         (input.cells.has_words && (has("null") || has("None")) &&
          (input.words_given || has("words")));
}

std::pair<std::uint64_t, std::string> next_record_of(RecordReader& reader) {
  RawBatch batch;
  if (!reader.read(batch, 1, SIZE_MAX)) return {};
  return {batch[0].line, std::string(batch[0].text)};
}

enum class Reading { kSame, kInDoubt, kOtherRecords };

// How the records that `saved` counts are read now, without solving any.
Reading reading_of(const Job& job, const JobState& saved) try {
  InputOptions input = job.task.source.input;
  input.quiet = true;
  if (saved.shard.count > 1 && share_of(saved.shard, job.task).end_index != saved.end_index)
    return Reading::kOtherRecords;

  RecordReader reader(job.task.source.files, input);
  RecordParser parser(input);
  reader.skip_to(saved.first_index);
  std::uint64_t errors = 0;
  bool is_in_doubt = false;
  for (RawBatch batch; reader.position().index < saved.next.index;) {
    if (!reader.read(batch, saved.next.index - reader.position().index, TextStream::kLargeBytes))
      return Reading::kOtherRecords;
    for (std::size_t i = 0; i < batch.size() && !input.requests; ++i) {
      const Record& record = parser.parse(batch, i);
      errors += record.error.empty() ? 0 : 1;
      is_in_doubt = is_in_doubt || may_have_been_misread(record, input, batch.layout->form);
    }
  }
  RecordReader resumed(job.task.source.files, input);
  resumed.seek(saved.next);
  if (next_record_of(resumed) != next_record_of(reader)) return Reading::kOtherRecords;
  return is_in_doubt || errors != saved.counts.errors ? Reading::kInDoubt : Reading::kSame;
} catch (const IoError&) {
  return Reading::kOtherRecords;
}

bool solves_alike(const Job& job, const JobState& saved, const std::string& path,
                  std::uint64_t most_records) {
  if (job.task.reduction || job.task.keeps_memory()) return false;
  if (job.output.errors && saved.counts.errors > 0) return false;
  const std::unique_ptr<ByteSource> lines = unpack_as(
      saved.output.compression, std::make_unique<FileStart>(path, saved.output.digest.bytes), path);
  Source source = job.task.source;
  source.input.quiet = true;
  BatchReader reader(source);
  reader.end_at(saved.first_index);
  for (Batch skipped; reader.read(skipped, SIZE_MAX);) continue;
  const bool is_sample = saved.next.index - saved.first_index > most_records;
  reader.end_at(is_sample ? saved.first_index + most_records : saved.next.index);

  bool is_same = goes_on_with(*lines, job.task.header());
  PipelineOutput output{
      [&](std::string_view text) { is_same = is_same && goes_on_with(*lines, text); },
      [&](const Batch& /*batch*/) {
        if (!is_same) throw Interrupted();
      }};
  try {
    StageTimes unused;
    run_pipeline(reader, job.task, {}, output, unused);
  } catch (const Interrupted&) {
    if (!is_same) return false;
    throw;
  }
  char more = 0;
  return is_same && (is_sample || lines->read(&more, 1) == 0);
}

}  // namespace

bool gives_same_lines(const Job& job, const JobState& saved, const std::string& path,
                      bool is_likely) {
  constexpr std::uint64_t kSampleRecords = 100'000;
  const Reading reading = job.task.source.count ? Reading::kSame : reading_of(job, saved);
  if (reading == Reading::kOtherRecords) return false;
  if (is_likely || reading == Reading::kInDoubt) return solves_alike(job, saved, path, UINT64_MAX);
  // Reading alone does not show what the first release misread.
  return saved.revisions >= static_cast<std::uint64_t>(Revision::kBoardForms) ||
         solves_alike(job, saved, path, kSampleRecords);
}

}  // namespace gridwalk
