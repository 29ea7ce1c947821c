// Every change that a job makes to files goes through here, so that a test can make any one fail.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace gridwalk {

// The longest chain of symbolic links that Linux follows.
constexpr int kMostLinks = 40;

// An open descriptor, with the path to name in messages.
class File {
 public:
  // Throws UsageError: files are opened before the work starts.
  File(std::string path, int flags);
  File(File&& other) noexcept : path_(std::move(other.path_)), fd_(std::exchange(other.fd_, -1)) {}
  ~File();

  // Both throw IoError.
  static File duplicate(int fd, std::string name);
  static File standard_output();

  // Gives this file the owner, group and permissions of the one that it will replace, if any.
  void take_access_from(const std::string& replaced) const;

  // Starts the disk early, so that a later sync has little to wait for.
  void start_writing_back() const;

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
  static Disk& without_locks();

  // Throws OutputClosed if the file is a pipe with no reader.
  virtual void write(const File& file, std::string_view bytes);
  virtual void sync(const File& file);
  virtual void rename(const std::string& from, const std::string& to);

  // Until the file is closed. Never waits or throws: returns zero or an errno.
  virtual int lock(const File& file);

  // Cuts the file to `size`, where the next write then goes.
  virtual void truncate(const File& file, std::uint64_t size);

  // A file that is not there is no failure.
  virtual void remove(const std::string& path);

  // Makes the renames and removals beside `path` survive a power cut.
  void sync_folder_of(const std::string& path);

  // With any above it that are missing. Throws UsageError, unless the disk is full.
  void make_folder(const std::string& path);

  // Leaves the old contents or the new, whatever happens.
  void replace(const std::string& path, const std::function<void(const File&)>& write_contents);
  void replace(const std::string& path, std::string_view contents) {
    replace(path, [&](const File& file) { write(file, contents); });
  }
};

// The new contents of a file, which keeps its old ones until publish(). One thread at a time.
class Replacement {
 public:
  Replacement(Disk& disk, std::string path);
  ~Replacement() { abandon(); }

  const File& file() const { return draft_; }

  // The caller has synced the file.
  void publish();
  // Removes it, unless it was published.
  void abandon();

 private:
  Disk& disk_;
  std::string path_;
  File draft_;
  bool is_gone_ = false;
};

inline std::string replacement_path(const std::string& path) { return path + ".new"; }

}  // namespace gridwalk
