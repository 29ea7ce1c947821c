#include "engine/io/byte_source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/stop_token.h"
#include "engine/base/errors.h"

namespace gridwalk {
namespace {

std::string cannot_read(const std::string& name, int code = errno) {
  return "cannot read " + name + ": " + errno_text(code);
}

// Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to a stop.
int open_input(const std::string& path) {
  check_input(path);
  if (path == "-") return STDIN_FILENO;
  const int fd = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (fd < 0) throw UsageError(cannot_read(path));
  return fd;
}

std::optional<FileStamp> stamp_from(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileStamp{{status.st_dev, status.st_ino},
                   static_cast<std::uint64_t>(status.st_size),
                   {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

}  // namespace

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::optional<FileStamp> input_stamp(const std::string& path) {
  return path == "-" ? FileStamp::of_descriptor(STDIN_FILENO) : FileStamp::of_path(path);
}

void check_input(const std::string& path) {
  struct stat status {};
  const bool readable = path == "-" ? fstat(STDIN_FILENO, &status) == 0
                                    : stat(path.c_str(), &status) == 0 &&
                                          faccessat(AT_FDCWD, path.c_str(), R_OK, AT_EACCESS) == 0;
  const int code = !readable ? errno : S_ISDIR(status.st_mode) ? EISDIR : 0;
  if (code != 0) throw UsageError(cannot_read(input_name(path), code));
}

FileSource::FileSource(const std::string& path, const bool* may_wait)
    : name_(input_name(path)),
      may_wait_(may_wait),
      is_standard_input_(path == "-"),
      fd_(open_input(path)),
      stamp_(FileStamp::of_descriptor(fd_)) {}

FileSource::~FileSource() {
  if (!is_standard_input_) close(fd_);
}

void FileSource::await_bytes() const {
  constexpr int kMillisecondsBetweenChecks = 50;
  pollfd wanted{fd_, POLLIN, 0};
  const bool waits = may_wait_ == nullptr || *may_wait_;
  do {
    check_for_stop();
    const int ready = poll(&wanted, 1, waits ? kMillisecondsBetweenChecks : 0);
    if (ready > 0) return;
    if (ready < 0 && errno != EINTR) throw IoError(cannot_read(name_));
  } while (waits);
  throw NotReady{};
}

std::size_t FileSource::read(char* out, std::size_t size) {
  while (!ended_) {
    if (!stamp_) await_bytes();
    const ssize_t got = ::read(fd_, out, size);
    changed_ = changed_ || (got >= 0 && stamp_ && stamp_ != FileStamp::of_descriptor(fd_));
    if (changed_) fail_as_changed(name_);
    if (got >= 0) {
      offset_ += got;
      ended_ = got == 0;
      return got;
    }
    if (errno != EINTR && errno != EAGAIN) throw IoError(cannot_read(name_));
  }
  return 0;
}

void FileSource::read_at(std::uint64_t offset, std::span<char> out) const {
  while (!out.empty()) {
    const ssize_t got = ::pread(fd_, out.data(), out.size(), static_cast<off_t>(offset));
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (got < 0) throw IoError(cannot_read(name_));
    if (got == 0 || stamp_ != FileStamp::of_descriptor(fd_)) fail_as_changed(name_);
    out = out.subspan(got);
    offset += got;
  }
}

// The move is relative because standard input may have been handed over in mid-file.
bool FileSource::seek(std::uint64_t offset) {
  if (!stamp_ || offset > stamp_->size) return false;
  if (lseek(fd_, static_cast<off_t>(offset - offset_), SEEK_CUR) < 0) return false;
  offset_ = offset;
  ended_ = false;
  return true;
}

std::size_t MemorySource::read(char* out, std::size_t size) {
  const std::size_t count = bytes_.copy(out, size);
  bytes_.remove_prefix(count);
  return count;
}

std::optional<char> PeekingSource::byte_at(std::size_t offset) {
  for (char byte = 0; peeked_.size() <= offset; peeked_.push_back(byte)) {
    if (source_->read(&byte, 1) == 0) return std::nullopt;
  }
  return peeked_[offset];
}

bool PeekingSource::starts_with(std::string_view magic) {
  for (std::size_t i = 0; i < magic.size(); ++i) {
    if (byte_at(i) != magic[i]) return false;
  }
  return true;
}

bool PeekingSource::drop_prefix(std::string_view magic) {
  if (!starts_with(magic)) return false;
  peeked_.erase(0, magic.size());
  dropped_ += magic.size();
  return true;
}

std::size_t PeekingSource::read(char* out, std::size_t size) {
  if (peeked_.empty()) return source_->read(out, size);
  const std::size_t count = peeked_.copy(out, size);
  peeked_.erase(0, count);
  return count;
}

bool PeekingSource::seek(std::uint64_t offset) {
  if (!source_->seek(offset + dropped_)) return false;
  peeked_.clear();
  return true;
}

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
