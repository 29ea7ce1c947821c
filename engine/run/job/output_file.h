// One file that a job writes: a stream, or a file that has its name only once it is whole.
// One thread at a time.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/io/checksum.h"
#include "engine/io/partial_file.h"

namespace gridwalk {

// Whether the file is there, with just these bytes.
inline bool has_digest(const std::string& path, const Digest& digest) {
  std::error_code ignored;
  return std::filesystem::file_size(path, ignored) == digest.bytes &&
         digest_of_file(path) == digest;
}

class OutputFile {
 public:
  // It has a digest only if it is `summed`. Throws UsageError.
  OutputFile(const std::string& path, Disk& disk, bool summed) : disk_(disk), summed_(summed) {
    if (gridwalk::is_stream(path)) {
      stream_.emplace(open_stream(path));
    } else {
      path_ = follow_links(path);
      partial_.emplace(path_, disk);
    }
  }

  bool is_stream() const { return !partial_; }
  const std::string& path() const { return path_; }  // of the target, if it was given a link
  Digest digest() const { return sum_.digest(); }

  void write(std::string_view bytes) {
    if (stream_) return disk_.write(*stream_, bytes);
    partial_->append(bytes);
    if (summed_) sum_.add(bytes);
  }

  // Whether an earlier run left these bytes, in a file that it had or had not yet published.
  bool recover(const Digest& written) {
    sum_.add_file(partial_->file().path(), written.bytes);
    if (digest() == written) return true;
    if (!has_digest(path_, written)) return false;
    cut_to(0);
    read_in_pieces(path_, written.bytes, [this](std::string_view piece) { write(piece); });
    return digest() == written;
  }

  // Goes on after so many bytes, which recover() has found if there are any.
  void cut_to(std::uint64_t bytes) {
    if (partial_) disk_.truncate(partial_->file(), bytes);
    if (bytes == 0) sum_ = Checksum();
  }

  // As for a PartialFile. They do nothing to a stream.
  void keep(bool kept) {
    if (partial_) partial_->keep(kept);
  }

  void start_writing_back() const {
    if (partial_) partial_->file().start_writing_back();
  }

  void sync() {
    if (partial_) disk_.sync(partial_->file());
  }

  void publish() {
    if (partial_) partial_->publish();
  }

  void abandon() {
    if (partial_) partial_->abandon();
  }

 private:
  Disk& disk_;
  bool summed_;
  std::string path_;
  std::optional<File> stream_;
  std::optional<PartialFile> partial_;
  Checksum sum_;
};

}  // namespace gridwalk
