// How far a job has got, as a checkpoint or a manifest stores it. docs/jobs.md gives the format.
// Users keep these files: every released format must go on being read.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/io/checksum.h"
#include "engine/io/disk.h"
#include "engine/run/pipeline/batch.h"
#include "engine/run/pipeline/revisions.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

constexpr std::uint64_t kStateFormat = 3;

// A job has this setting if its error lines go to a file of their own.
constexpr const char* kErrorsSetting = "error lines";

// And this one if it is that of one input among those of an output folder.
constexpr const char* kSuffixSetting = "suffix";

struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  bool operator==(const Shard&) const = default;
};

struct StoredFile {
  std::string compression;
  std::uint64_t header_bytes = 0;  // a compressed header is a frame of its own
  Digest digest;
};

// The counts of each of a job's inputs, which are added to in order.
class InputCounts {
 public:
  struct Input {
    std::string name;
    Counts counts{};
  };

  std::vector<Input> all;

  void add(std::size_t input, const Counts& more) { all[current_ = input].counts += more; }

  // Becomes what has become of a copy. It looks at only the inputs that can differ, since there may
  // be very many.
  void catch_up_with(const InputCounts& later) {
    for (std::size_t i = current_; i <= later.current_ && i < all.size(); ++i)
      all[i].counts = later.all[i].counts;
    current_ = later.current_;
  }

 private:
  std::size_t current_ = 0;
};

struct JobState {
  StoredSettings settings;                      // the same for every shard of a job
  std::uint64_t revisions = kRevisions.size();  // how many the writer of its answers had
  Shard shard;
  std::uint64_t first_index = 0;
  std::uint64_t end_index = 0;  // kEveryRecord until an unsharded job has finished
  Position next;                // the first record without its lines in the output
  Counts counts;
  // Nothing if the job was begun in a format that counted neither these nor its lines.
  std::optional<InputCounts> inputs;
  StoredFile output;
  Digest journal;
  std::string errors_file;  // from the output's folder; empty if there is none
  StoredFile errors;
};

std::string checkpoint_path(const std::string& output);
std::string manifest_path(const std::string& output);
inline std::string journal_path(const std::string& output) { return output + ".journal"; }

// For errors_file, so that a folder of parts can be moved; and the way back.
std::string name_from_folder_of(const std::string& output, const std::string& path);
std::string errors_path(const std::string& output, const JobState& state);

// One line of JSON that ends with a hash of itself. This has no reduction.
std::string to_text(const JobState& state);
constexpr std::string_view kCheckKey = R"(,"check":")";
std::string check_of(const std::string& hash);  // the end of the line, from that key

// Nothing if the text is damaged. Throws UsageError for a format newer than ours.
std::optional<JobState> parse_state(const std::string& text, const std::string& path);

struct JobDifference {
  std::string settings;  // the names of those that make them two jobs, as a phrase
  std::string revised;   // what one release changed that may touch the job's answers, likewise
  std::string rarely_revised;  // what it changed for unusual input only, which that leaves out
};

// It compares the number of shards, but not which shard each is.
JobDifference job_difference(const JobState& a, const JobState& b);

// Throws UsageError, saying what changed, if `file` has the state of another job.
void require_same_job(const JobState& saved, const JobState& now, const std::string& file);

// `give_reduced` gives the JSON of a reduction, or nothing.
void write_state(Disk& disk, const File& file, const JobState& state,
                 const std::function<void(const TakeText&)>& give_reduced);
void write_state(Disk& disk, const std::string& path, const JobState& state,
                 const std::function<void(const TakeText&)>& give_reduced);

// Nothing if the file is missing or damaged. Throws UsageError for a format newer than ours.
std::optional<JobState> read_state(const std::string& path);

// Both are for a file that read_state() has found whole, and do nothing if it has no reduction.
void read_reduced(const std::string& path, const TakeText& take);
void load_reduced(const std::string& path, Reduction& reduction);

}  // namespace gridwalk
