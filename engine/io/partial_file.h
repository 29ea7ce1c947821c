// Outputs. A file is written as OUT.partial, locked against other runs, and renamed to OUT only
// when it is whole. A stream is written directly, and cannot be taken back: a descriptor, a device
// or a pipe. One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/io/disk.h"

namespace gridwalk {

std::string partial_path(const std::string& output);

// The file that `path` stands for, so that replacing it leaves a symbolic link in place.
std::string follow_links(const std::string& path);

class PartialFile {
 public:
  // Takes over what an earlier run left. Throws UsageError if it cannot have the lock.
  PartialFile(std::string path, Disk& disk);

  ~PartialFile() { abandon(); }

  const File& file() const { return file_; }
  void keep(bool kept) { kept_ = kept; }

  void append(std::string_view bytes);

  // The caller has synced the file, and then syncs its folder.
  void publish();

  // Removes the partial file, unless it was published or is to be kept.
  void abandon();

 private:
  std::string path_;
  Disk& disk_;
  File file_;
  bool kept_ = false;
  std::size_t unflushed_ = 0;
};

// The descriptor that `path` stands for, as /dev/stderr does. "" and "-" are standard output.
std::optional<int> descriptor_named(const std::string& path);

bool is_stream(const std::string& path);

// Throws UsageError.
File open_stream(const std::string& path);

}  // namespace gridwalk
