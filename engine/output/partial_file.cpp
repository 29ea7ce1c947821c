#include "engine/output/partial_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "engine/errors.h"

namespace gridwalk {
namespace {

bool still_named(const File& file) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(file.fd(), &opened) == 0 && ::stat(file.path().c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino && opened.st_dev == named.st_dev;
}

// The run that held the lock may have renamed the file between our open and our lock.
File open_locked(const std::string& output) {
  for (;;) {
    File file(partial_path(output), O_RDWR | O_CREAT | O_NOFOLLOW);
    if (::flock(file.fd(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw UsageError(fmt::format("another run is writing {}: {} is locked", output, file.path()));
    }
    if (still_named(file)) return file;
  }
}

}  // namespace

bool is_stream(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout" || path == "/dev/stderr") return true;
  if (path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/")) return true;
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored);
}

File open_stream(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") return File::standard_output();
  return {path, O_WRONLY | O_APPEND};
}

std::string partial_path(const std::string& output) { return output + ".partial"; }

std::string follow_links(const std::string& path) {
  constexpr int kMostLinks = 40;
  std::filesystem::path target = path;
  std::error_code error;
  for (int links = 0; std::filesystem::is_symlink(target, error); ++links) {
    if (links == kMostLinks) throw UsageError(fmt::format("{} is a loop of links", path));
    target = target.parent_path() / std::filesystem::read_symlink(target);
  }
  if (std::filesystem::is_directory(target, error)) {
    throw UsageError(fmt::format("cannot write {}: it is a folder", path));
  }
  return target;
}

PartialFile::PartialFile(std::string path, Disk& disk)
    : path_(std::move(path)), disk_(disk), file_(open_locked(path_)) {
  struct stat status {};
  if (::stat(path_.c_str(), &status) == 0) ::fchmod(file_.fd(), (status.st_mode & 0777) | 0600);
  kept_ = ::fstat(file_.fd(), &status) == 0 && status.st_size > 0;
}

PartialFile::~PartialFile() {
  if (!kept_) ::unlink(file_.path().c_str());
}

// Starts the disk early, so that a later sync has little to wait for.
void PartialFile::append(std::string_view bytes) {
  constexpr std::size_t kFlushEvery = std::size_t{8} << 20;
  disk_.write(file_, bytes);
  unflushed_ += bytes.size();
  if (unflushed_ < kFlushEvery) return;
  ::sync_file_range(file_.fd(), 0, 0, SYNC_FILE_RANGE_WRITE);
  unflushed_ = 0;
}

void PartialFile::publish() {
  disk_.rename(file_.path(), path_);
  kept_ = true;
  disk_.sync_folder_of(path_);
}

}  // namespace gridwalk
