// What tells, without reading it, which regular file this is and whether it has been written to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace gridwalk {

struct FileStamp {
  using Identity = std::pair<std::uint64_t, std::uint64_t>;  // device and inode

  Identity identity;
  std::uint64_t size = 0;
  // Not the time of the last change of status: a rename or a new link does no harm.
  std::pair<std::int64_t, std::int64_t> modified;

  bool operator==(const FileStamp&) const = default;

  // Nothing for what is missing, or is no regular file.
  static std::optional<FileStamp> of_path(const std::string& path);
  static std::optional<FileStamp> of_descriptor(int fd);
};

// Throws IoError.
[[noreturn]] void fail_as_changed(const std::string& name);

}  // namespace gridwalk
