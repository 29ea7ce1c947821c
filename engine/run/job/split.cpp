#include "engine/run/job/split.h"

#include <fmt/format.h>

#include <filesystem>

#include "engine/base/errors.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

std::uint64_t first_index_of(Shard shard, std::uint64_t records) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(records) * shard.index / shard.count);
}

}  // namespace

Share share_of_count(Shard shard, std::uint64_t records) {
  return {{.index = first_index_of(shard, records)},
          first_index_of({shard.index + 1, shard.count}, records)};
}

std::vector<Share> find_shares(const std::vector<std::string>& files, InputOptions options,
                               std::uint64_t first, std::uint64_t end, std::uint64_t count) {
  options.quiet = true;
  RecordReader counter(files, options);
  counter.skip_to(kEveryRecord);
  const std::uint64_t records = counter.position().index;

  RecordReader reader(files, options);
  std::vector<Share> shares;
  for (std::uint64_t shard = first; shard < end; ++shard) {
    reader.skip_to(first_index_of({shard, count}, records));
    shares.push_back({reader.position(), first_index_of({shard + 1, count}, records)});
  }
  return shares;
}

Share share_of(Shard shard, const Source& source) {
  if (source.count) return share_of_count(shard, *source.count);
  if (shard.count == 1) return {{}, kEveryRecord};
  return find_shares(source.files, source.input, shard.index, shard.index + 1, shard.count).front();
}

std::string identify_inputs(const std::vector<std::string>& files, const InputOptions& input,
                            std::string_view option) {
  const auto refuse = [=](std::string_view what) {
    return UsageError(fmt::format(
        "{} needs input that can be read again, and {} cannot be: save it to a file first", option,
        what));
  };
  if (files.empty() && input.boards.empty()) throw refuse("standard input");
  Checksum all;
  for (const std::string& file : files) {
    std::error_code ignored;
    if (file == "-") throw refuse("standard input");
    if (!std::filesystem::is_regular_file(file, ignored)) throw refuse("the pipe " + file);
    const Digest digest = digest_of_file(file);
    all.add(fmt::format("{}:{} {} {}\n", file.size(), file, digest.bytes, digest.hash));
  }
  return all.digest().hash;
}

}  // namespace gridwalk
