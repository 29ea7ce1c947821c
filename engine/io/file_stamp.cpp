#include "engine/io/file_stamp.h"

#include <sys/stat.h>

#include "engine/base/errors.h"

namespace gridwalk {
namespace {

std::optional<FileStamp> stamp_from(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileStamp{{status.st_dev, status.st_ino},
                   static_cast<std::uint64_t>(status.st_size),
                   {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

}  // namespace

std::optional<FileStamp> FileStamp::of_path(const std::string& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? stamp_from(status) : std::nullopt;
}

std::optional<FileStamp> FileStamp::of_descriptor(int fd) {
  struct stat status {};
  return ::fstat(fd, &status) == 0 ? stamp_from(status) : std::nullopt;
}

void fail_as_changed(const std::string& name) { throw IoError(name + " changed during the run"); }

}  // namespace gridwalk
