// One file that a job writes: a stream, or a file that has its name only once it is whole.
// One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/io/checksum.h"
#include "engine/io/partial_file.h"

namespace gridwalk {

class OutputFile {
 public:
  // It has a digest only if it is `summed`. Throws UsageError.
  OutputFile(const std::string& path, Disk& disk, bool summed);

  bool is_stream() const { return !partial_; }
  const std::string& path() const { return path_; }  // of the target, if it was given a link
  Digest digest() const { return sum_.digest(); }

  void write(std::string_view bytes);

  // Whether an earlier run left these bytes, in a file that it had or had not yet published.
  bool recover(const Digest& written);

  // Goes on after so many bytes, which recover() has found if there are any.
  void cut_to(std::uint64_t bytes);

  // As for a PartialFile. They do nothing to a stream.
  void keep(bool kept);
  void sync();
  void publish();
  void abandon();

 private:
  Disk& disk_;
  bool summed_;
  std::string path_;
  std::optional<File> stream_;
  std::optional<PartialFile> partial_;
  Checksum sum_;
};

// Whether the file is there, with just these bytes.
bool has_digest(const std::string& path, const Digest& digest);

}  // namespace gridwalk
