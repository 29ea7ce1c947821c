#include "engine/io/partial_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <filesystem>
#include <utility>

#include "engine/base/errors.h"
#include "engine/base/log.h"

namespace gridwalk {
namespace {

bool still_named(const File& file) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(file.fd(), &opened) == 0 && ::stat(file.path().c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino && opened.st_dev == named.st_dev;
}

// The run that held the lock may have renamed the file between our open and our lock.
File open_locked(const std::string& output, Disk& disk) {
  for (;;) {
    const bool is_new = ::access(partial_path(output).c_str(), F_OK) != 0;
    File file(partial_path(output), O_RDWR | O_CREAT | O_NOFOLLOW);
    const int failure = disk.lock(file);
    if (failure == EWOULDBLOCK) {
      throw UsageError(fmt::format("another run is writing {}: {} is locked", output, file.path()));
    }
    if (failure != 0) {
      if (is_new) ::unlink(file.path().c_str());
      throw UsageError(fmt::format("cannot lock {}: {}. If no other run can be writing {}, give {}",
                                   file.path(), errno_text(failure), output,
                                   option_name("no_lock")));
    }
    if (still_named(file)) return file;
  }
}

void warn_of_lost_group(const std::string& replaced, const struct stat& fresh) {
  struct stat old {};
  if (::stat(replaced.c_str(), &old) != 0 || old.st_gid == fresh.st_gid) return;
  log_warning("{} will lose its group, {}, which this user cannot give it", replaced, old.st_gid);
}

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

std::string partial_path(const std::string& output) { return output + ".partial"; }

std::string follow_links(const std::string& path) {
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
    : path_(std::move(path)), disk_(disk), file_(open_locked(path_, disk)) {
  file_.take_access_from(path_);
  struct stat status {};
  if (::fstat(file_.fd(), &status) != 0) return;
  warn_of_lost_group(path_, status);
  kept_ = status.st_size > 0;
}

// Only once, since the name may then be another run's.
void PartialFile::abandon() {
  if (!std::exchange(kept_, true)) ::unlink(file_.path().c_str());
}

void PartialFile::append(std::string_view bytes) {
  constexpr std::size_t kFlushEvery = std::size_t{8} << 20;
  disk_.write(file_, bytes);
  unflushed_ += bytes.size();
  if (unflushed_ < kFlushEvery) return;
  file_.start_writing_back();
  unflushed_ = 0;
}

void PartialFile::publish() {
  disk_.rename(file_.path(), path_);
  kept_ = true;
}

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
