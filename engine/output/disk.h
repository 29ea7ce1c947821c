// Every change that a job makes to files goes through here, so that a test can make any one fail.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace gridwalk {

// An open descriptor, with the path to name in messages.
class File {
 public:
  // Throws UsageError: files are opened before the work starts.
  File(std::string path, int flags);
  File(File&& other) noexcept : path_(std::move(other.path_)), fd_(std::exchange(other.fd_, -1)) {}
  ~File();

  static File standard_output();

  const std::string& path() const { return path_; }
  int fd() const { return fd_; }

 private:
  File() = default;

  std::string path_;
  int fd_ = -1;
};

// Each call does all of its work or throws IoError. It has no state, so threads may share one.
class Disk {
 public:
  virtual ~Disk() = default;

  static Disk& real();

  // Throws OutputClosed if the file is a pipe with no reader.
  virtual void write(const File& file, std::string_view bytes);
  virtual void sync(const File& file);
  virtual void rename(const std::string& from, const std::string& to);

  // Cuts the file to `size`, where the next write then goes.
  virtual void truncate(const File& file, std::uint64_t size);

  // A file that is not there is no failure.
  virtual void remove(const std::string& path);

  // Makes the renames and removals beside `path` survive a power cut.
  void sync_folder_of(const std::string& path);

  // Leaves the old contents or the new, whatever happens.
  void replace(const std::string& path, std::string_view contents);
};

}  // namespace gridwalk
