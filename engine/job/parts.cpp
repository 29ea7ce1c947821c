#include "engine/job/parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "engine/base/errors.h"
#include "engine/io/partial_file.h"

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

std::optional<Part> find_part(const std::string& path, Faults& faults) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_regular_file(path, error)) {
    faults.push_back(path + (fs::exists(path, error)                 ? " is not a regular file"
                             : fs::exists(partial_path(path), error) ? " is unfinished"
                                                                     : " is missing"));
    return std::nullopt;
  }
  const std::string manifest_file = manifest_path(follow_links(path));
  const auto manifest = read_state(manifest_file);
  if (!manifest) {
    faults.push_back(fmt::format("{} is no finished part: {} is {}", path, manifest_file,
                                 fs::exists(manifest_file, error) ? "damaged" : "missing"));
    return std::nullopt;
  }
  const std::uint64_t bytes = fs::file_size(path);
  if (bytes > manifest->output.bytes) faults.push_back(altered(path));
  if (bytes < manifest->output.bytes) {
    faults.push_back(
        fmt::format("{} is cut short: it has {} of {} bytes", path, bytes, manifest->output.bytes));
  }
  return Part{path, *manifest};
}

// The job is the one that most parts are of, so that the stranger is named wherever it comes.
void find_foreign_parts(const std::vector<Part>& parts, Faults& faults) {
  std::map<std::pair<Settings, std::uint64_t>, std::size_t> votes;
  const Part* usual = nullptr;
  std::size_t most = 0;
  for (const Part& part : parts) {
    const std::size_t count = ++votes[{part.manifest.settings, part.manifest.shard.count}];
    if (count > most) usual = &part;
    most = std::max(most, count);
  }
  for (const Part& part : parts) {
    const std::string differs = job_difference(part.manifest, usual->manifest);
    if (differs.empty()) continue;
    faults.push_back(
        fmt::format("{} is of another job than {} (other {})", part.path, usual->path, differs));
  }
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
  explicit PartSource(const Part& part)
      : part_(part),
        file_(part.path, patience_),
        to_skip_(part.manifest.shard.index == 0 ? 0 : part.manifest.header_bytes) {}

  std::size_t read(char* out, std::size_t size) override {
    for (;;) {
      const std::size_t got =
          file_.read(out, to_skip_ > 0 ? std::min<std::uint64_t>(size, to_skip_) : size);
      checksum_.add({out, got});
      if (got == 0 && checksum_.digest() != part_.manifest.output) {
        refuse_parts({altered(part_.path)});
      }
      if (got == 0 || to_skip_ == 0) return got;
      to_skip_ -= got;
    }
  }

 private:
  Part part_;
  Patience patience_;
  FileSource file_;
  std::uint64_t to_skip_;
  Checksum checksum_;
};

}  // namespace

std::vector<Part> gather_parts(const std::vector<std::string>& paths) {
  // A pattern such as part* also matches the manifests.
  std::set<std::string> manifests;
  for (const std::string& path : paths) manifests.insert(manifest_path(path));

  Faults faults;
  std::vector<Part> parts;
  for (const std::string& path : paths) {
    if (manifests.contains(path)) continue;
    if (auto part = find_part(path, faults)) parts.push_back(std::move(*part));
  }
  if (paths.empty()) faults.emplace_back("no part was given");
  find_foreign_parts(parts, faults);
  std::stable_sort(parts.begin(), parts.end(), [](const Part& a, const Part& b) {
    return a.manifest.shard.index < b.manifest.shard.index;
  });
  if (faults.empty()) find_gaps_and_repeats(parts, faults);
  if (!faults.empty()) refuse_parts(std::move(faults));
  return parts;
}

std::unique_ptr<ByteSource> open_part(const Part& part) {
  return std::make_unique<PartSource>(part);
}

void check_part(const Part& part) {
  if (digest_of_file(part.path) != part.manifest.output) refuse_parts({altered(part.path)});
}

}  // namespace gridwalk
