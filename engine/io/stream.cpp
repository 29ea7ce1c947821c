#include "engine/io/stream.h"

#include <fcntl.h>
#include <unistd.h>

#include <charconv>
#include <filesystem>

#include "engine/base/errors.h"

namespace gridwalk {
namespace {

bool is_descriptor_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  return folder == "/dev/fd" || folder == "/proc/self/fd" ||
         std::filesystem::equivalent(folder, "/proc/self/fd", ignored);
}

// Whatever we opened ourselves closes on exec, so that is no descriptor of the user's.
bool was_given_for_writing(int fd) {
  return ::fcntl(fd, F_GETFD) == 0 && (::fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

}  // namespace

std::optional<int> descriptor_named(const std::string& path) {
  if (path.empty() || path == "-") return STDOUT_FILENO;
  std::filesystem::path name = path;
  std::error_code no_link;
  for (int links = 0; links < kMostLinks && !no_link; ++links) {
    if (name == "/dev/stdout") return STDOUT_FILENO;
    if (name == "/dev/stderr") return STDERR_FILENO;
    const std::string number = name.filename();
    const char* const end = number.data() + number.size();
    int fd = -1;
    if (std::from_chars(number.data(), end, fd).ptr == end && fd >= 0 &&
        is_descriptor_folder(name.parent_path())) {
      return fd;
    }
    name = name.parent_path() / std::filesystem::read_symlink(name, no_link);
  }
  return std::nullopt;
}

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return descriptor_named(path) || std::filesystem::is_other(path, ignored);
}

// Opening a descriptor by its name would give it a second offset, and the log, or whoever else
// writes there, would overwrite the results.
File open_stream(const std::string& path) {
  const std::optional<int> fd = descriptor_named(path);
  if (!fd) return {path, O_WRONLY | O_APPEND};
  if (*fd == STDOUT_FILENO) return File::standard_output();
  if (!was_given_for_writing(*fd)) throw UsageError(path + " is not open for writing");
  return File::duplicate(*fd, path);
}

}  // namespace gridwalk
