#include "engine/run/job/parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "engine/base/errors.h"
#include "engine/io/partial_file.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {
namespace {

using Faults = std::vector<std::string>;

[[noreturn]] void refuse_parts(Faults faults) {
  constexpr std::size_t kMostShown = 20;
  if (const std::size_t count = faults.size(); count > kMostShown) {
    faults.resize(kMostShown);
    faults.push_back(fmt::format("and {} more", count - kMostShown));
  }
  throw UsageError(fmt::format("cannot merge: {}", fmt::join(faults, "; ")));
}

std::string altered(const std::string& path) {
  return path + " has been altered: it does not match its manifest";
}

void check_length(const PartFile& file, Faults& faults) {
  const std::uint64_t bytes = std::filesystem::file_size(file.path);
  const std::uint64_t whole = file.stored.digest.bytes;
  if (bytes > whole) faults.push_back(altered(file.path));
  if (bytes < whole) {
    faults.push_back(
        fmt::format("{} is cut short: it has {} of {} bytes", file.path, bytes, whole));
  }
}

bool check_presence(const std::string& path, Faults& faults) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::is_regular_file(path, error)) return true;
  faults.push_back(path + (fs::exists(path, error)                 ? " is not a regular file"
                           : fs::exists(partial_path(path), error) ? " is unfinished"
                                                                   : " is missing"));
  return false;
}

std::optional<Part> find_part(const std::string& path, Faults& faults) {
  if (!check_presence(path, faults)) return std::nullopt;
  const std::string manifest_file = manifest_path(follow_links(path));
  auto manifest = read_state(manifest_file);
  if (std::error_code error; !manifest) {
    faults.push_back(
        fmt::format("{} is no finished part: {} is {}", path, manifest_file,
                    std::filesystem::exists(manifest_file, error) ? "damaged" : "missing"));
    return std::nullopt;
  }
  if (setting(manifest->settings, kSuffixSetting)) {
    faults.push_back(fmt::format("{} is a whole result of {}, and needs no merge", path,
                                 option_name("output_dir")));
    return std::nullopt;
  }
  Part part{path, std::move(*manifest)};
  check_length(part.lines(), faults);
  return part;
}

std::string real_name(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

// The job is the one that most parts are of, so that the stranger is named wherever it comes.
void find_foreign_parts(const std::vector<Part>& parts, Faults& faults) {
  std::map<std::pair<StoredSettings, std::uint64_t>, std::size_t> votes;
  const Part* usual = nullptr;
  std::size_t most = 0;
  for (const Part& part : parts) {
    const std::size_t count = ++votes[{part.manifest.settings, part.manifest.shard.count}];
    if (count > most) usual = &part;
    most = std::max(most, count);
  }
  for (const Part& part : parts) {
    const std::string differs = job_difference(part.manifest, usual->manifest).settings;
    if (differs.empty()) continue;
    faults.push_back(
        fmt::format("{} is of another job than {} (other {})", part.path, usual->path, differs));
  }
}

// Returns whether there is any.
bool find_outdated_parts(const std::vector<Part>& parts, Faults& faults) {
  const std::size_t before = faults.size();
  const auto newest =
      std::ranges::max_element(parts, {}, [](const Part& part) { return part.manifest.revisions; });
  for (const Part& part : parts) {
    const std::string revised = job_difference(part.manifest, newest->manifest).revised;
    if (revised.empty()) continue;
    faults.push_back(
        fmt::format("{} is from an earlier release than {}, and its answers may differ ({}): run "
                    "its shard again with {}",
                    part.path, newest->path, revised, option_name("resume")));
  }
  return faults.size() > before;
}

void find_gaps_and_repeats(const std::vector<Part>& ordered, Faults& faults) {
  const std::uint64_t count = ordered.front().manifest.shard.count;
  std::uint64_t wanted = 0;
  const auto note_gap_before = [&](std::uint64_t index) {
    if (index == wanted + 1) faults.push_back(fmt::format("shard {}/{} is missing", wanted, count));
    if (index > wanted + 1) {
      faults.push_back(
          fmt::format("shards {0}/{2} to {1}/{2} are missing", wanted, index - 1, count));
    }
  };
  const Part* before = nullptr;
  for (const Part& part : ordered) {
    const std::uint64_t index = part.manifest.shard.index;
    note_gap_before(index);
    if (index < wanted) {
      faults.push_back(
          fmt::format("shard {}/{} is repeated: {} and {}", index, count, before->path, part.path));
    } else if (index == wanted &&
               part.manifest.first_index != (before != nullptr ? before->manifest.end_index : 0)) {
      faults.push_back(part.path + " does not start where the shard before it ends");
    }
    wanted = index + 1;
    before = &part;
  }
  note_gap_before(count);
}

class PartSource final : public ByteSource {
 public:
  explicit PartSource(const PartFile& part)
      : part_(part), file_(part.path), to_skip_(part.is_first ? 0 : part.stored.header_bytes) {}

  std::size_t read(char* out, std::size_t size) override {
    for (;;) {
      const std::size_t got =
          file_.read(out, to_skip_ > 0 ? std::min<std::uint64_t>(size, to_skip_) : size);
      checksum_.add({out, got});
      if (got == 0 && checksum_.digest() != part_.stored.digest) {
        refuse_parts({altered(part_.path)});
      }
      if (got == 0 || to_skip_ == 0) return got;
      to_skip_ -= got;
    }
  }

 private:
  PartFile part_;
  FileSource file_;
  std::uint64_t to_skip_;
  Checksum checksum_;
};

}  // namespace

std::vector<std::string> with_parts_of_folders(const std::vector<std::string>& paths,
                                               const std::string& output) {
  std::vector<std::string> all;
  for (const std::string& path : paths) {
    std::error_code not_a_folder;
    std::set<std::string> parts;
    for (const auto& entry : std::filesystem::directory_iterator(path, not_a_folder)) {
      std::filesystem::path file = entry.path().lexically_normal();
      const std::string ending = file.extension();
      if (ending != manifest_path("") && ending != checkpoint_path("")) continue;
      if (real_name(file.replace_extension()) != real_name(output)) parts.insert(file);
    }
    if (parts.empty() && !not_a_folder) refuse_parts({path + " has no part"});
    if (parts.empty()) parts.insert(path);
    all.insert(all.end(), parts.begin(), parts.end());
  }
  return all;
}

std::vector<Part> gather_parts(const std::vector<std::string>& paths) {
  // A pattern such as part* also matches the manifests, and may match the files of errors.
  std::set<std::string> manifests;
  for (const std::string& path : paths) manifests.insert(manifest_path(path));
  std::set<std::string> errors_files;
  std::vector<Faults> faults_of(paths.size());
  std::vector<Part> parts;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    auto part = manifests.contains(paths[i]) ? std::nullopt : find_part(paths[i], faults_of[i]);
    if (!part) continue;
    if (!part->manifest.errors_file.empty()) errors_files.insert(real_name(part->errors().path));
    parts.push_back(std::move(*part));
  }

  Faults faults;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (faults_of[i].empty() || errors_files.contains(real_name(paths[i]))) continue;
    faults.insert(faults.end(), faults_of[i].begin(), faults_of[i].end());
  }
  if (paths.empty()) faults.emplace_back("no part was given");
  if (!find_outdated_parts(parts, faults)) find_foreign_parts(parts, faults);
  std::stable_sort(parts.begin(), parts.end(), [](const Part& a, const Part& b) {
    return a.manifest.shard.index < b.manifest.shard.index;
  });
  if (faults.empty()) find_gaps_and_repeats(parts, faults);
  if (!faults.empty()) refuse_parts(std::move(faults));
  return parts;
}

void check_errors_of(const std::vector<Part>& parts) {
  Faults faults;
  std::map<std::string, std::string> owners;
  for (const Part& part : parts) {
    if (part.manifest.errors_file.empty()) {
      refuse_parts({fmt::format("{} was written without {}", part.path, option_name("errors"))});
    }
    const PartFile file = part.errors();
    if (const auto [owner, is_new] = owners.emplace(real_name(file.path), part.path); !is_new) {
      faults.push_back(
          fmt::format("{} and {} both have {} for their errors, and each needs its own",
                      owner->second, part.path, file.path));
    } else if (check_presence(file.path, faults)) {
      check_length(file, faults);
    }
  }
  if (!faults.empty()) refuse_parts(std::move(faults));
}

std::vector<std::string> files_beside_parts(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    try {
      const auto state = read_state(files.emplace_back(manifest_path(follow_links(path))));
      if (state && !state->errors_file.empty()) files.push_back(errors_path(path, *state));
    } catch (const std::runtime_error&) {
      continue;  // gather_parts names the fault, once the report is there to hold it
    }
  }
  return files;
}

void Part::add_reduced_to(Reduction& all) const {
  const std::string file = manifest_path(follow_links(path));
  const std::optional<JobState> now = read_state(file);
  if (!now || now->settings != manifest.settings || now->shard != manifest.shard) {
    refuse_parts({altered(path)});
  }
  load_reduced(file, all);
}

std::unique_ptr<ByteSource> open_part(const PartFile& part) {
  return std::make_unique<PartSource>(part);
}

void check_part(const PartFile& part) {
  if (digest_of_file(part.path) != part.stored.digest) refuse_parts({altered(part.path)});
}

}  // namespace gridwalk
