// An output file while it is being written: OUT.partial, locked against other runs, and renamed to
// OUT only when it is whole. One thread at a time.
#pragma once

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

  // The caller has synced the file.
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

}  // namespace gridwalk
