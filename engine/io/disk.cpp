#include "engine/io/disk.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <filesystem>
#include <vector>

#include "engine/base/errors.h"

namespace gridwalk {
namespace {

[[noreturn]] void fail_to(std::string_view action, std::string_view path) {
  throw IoError(fmt::format("cannot {} {}: {}", action, path, errno_text()));
}

// Only a full disk may be different at a retry.
[[noreturn]] void fail_to_start(std::string_view action, std::string_view path, int code) {
  const std::string message = fmt::format("cannot {} {}: {}", action, path, errno_text(code));
  if (code == ENOSPC || code == EDQUOT) throw IoError(message);
  throw UsageError(message);
}

File open_midway(const std::string& path, int flags) {
  try {
    return {path, flags};
  } catch (const UsageError& error) {
    throw IoError(error.what());
  }
}

}  // namespace

File::File(std::string path, int flags)
    : path_(std::move(path)), fd_(::open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
  if (fd_ < 0) fail_to_start("open", path_, errno);
}

File::~File() {
  if (fd_ >= 0) ::close(fd_);
}

File File::duplicate(int fd, std::string name) {
  File file;
  file.path_ = std::move(name);
  file.fd_ = ::fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (file.fd_ < 0) fail_to("write", file.path_);
  return file;
}

File File::standard_output() { return duplicate(STDOUT_FILENO, "standard output"); }

// Only root may give a file away, and others only to a group of their own. What was granted to a
// group that cannot be kept must not pass to another.
void File::take_access_from(const std::string& replaced) const {
  constexpr const char* kAccessList = "system.posix_acl_access";
  constexpr std::size_t kLongestList = std::size_t{64} << 10;
  struct stat old {};
  if (::stat(replaced.c_str(), &old) != 0) return;
  mode_t mode = (old.st_mode & 0777) | 0600;
  if (::fchown(fd_, old.st_uid, old.st_gid) == 0 || ::fchown(fd_, -1, old.st_gid) == 0) {
    std::vector<char> list(kLongestList);
    const ssize_t size = ::getxattr(replaced.c_str(), kAccessList, list.data(), list.size());
    if (size > 0) ::fsetxattr(fd_, kAccessList, list.data(), size, 0);
  } else {
    mode &= ~S_IRWXG | (mode & S_IRWXO) << 3;
  }
  ::fchmod(fd_, mode);
}

void File::start_writing_back() const { ::sync_file_range(fd_, 0, 0, SYNC_FILE_RANGE_WRITE); }

Disk& Disk::real() {
  static Disk disk;
  return disk;
}

Disk& Disk::without_locks() {
  static struct : Disk {
    int lock(const File& /*file*/) override { return 0; }
  } disk;
  return disk;
}

void Disk::write(const File& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.fd(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw OutputClosed();
    } else if (errno == EAGAIN) {  // the parent process left the pipe non-blocking
      pollfd writable{file.fd(), POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      fail_to("write", file.path());
    }
  }
}

// Some network file systems cannot sync a folder, and say so with EINVAL.
void Disk::sync(const File& file) {
  if (::fsync(file.fd()) != 0 && errno != EINVAL) fail_to("write", file.path());
}

void Disk::rename(const std::string& from, const std::string& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) fail_to("replace", to);
}

int Disk::lock(const File& file) { return ::flock(file.fd(), LOCK_EX | LOCK_NB) == 0 ? 0 : errno; }

void Disk::truncate(const File& file, std::uint64_t size) {
  const auto offset = static_cast<off_t>(size);
  if (::ftruncate(file.fd(), offset) != 0 || ::lseek(file.fd(), offset, SEEK_SET) < 0) {
    fail_to("write", file.path());
  }
}

void Disk::remove(const std::string& path) {
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) fail_to("remove", path);
}

void Disk::sync_folder_of(const std::string& path) {
  sync(open_midway(std::filesystem::absolute(path).parent_path(), O_RDONLY | O_DIRECTORY));
}

void Disk::make_folder(const std::string& path) {
  const std::filesystem::path folder = path;
  if (std::error_code ignored; path.empty() || std::filesystem::is_directory(folder, ignored))
    return;
  make_folder(folder.parent_path());
  if (::mkdir(path.c_str(), 0777) == 0) return sync_folder_of(path);
  const int code = errno;
  // Another thread or shard may have been quicker.
  if (std::error_code ignored; std::filesystem::is_directory(folder, ignored)) return;
  fail_to_start("make the folder", path, code);
}

void Disk::replace(const std::string& path,
                   const std::function<void(const File&)>& write_contents) {
  Replacement replacement(*this, path);
  write_contents(replacement.file());
  sync(replacement.file());
  replacement.publish();
}

Replacement::Replacement(Disk& disk, std::string path)
    : disk_(disk),
      path_(std::move(path)),
      draft_(open_midway(replacement_path(path_), O_WRONLY | O_CREAT | O_TRUNC)) {
  draft_.take_access_from(path_);
}

void Replacement::publish() {
  disk_.rename(draft_.path(), path_);
  is_gone_ = true;
}

void Replacement::abandon() {
  if (!std::exchange(is_gone_, true)) ::unlink(draft_.path().c_str());
}

}  // namespace gridwalk
