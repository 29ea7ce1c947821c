#include "engine/run/job/output_file.h"

#include <filesystem>

#include "engine/io/stream.h"

namespace gridwalk {

OutputFile::OutputFile(const std::string& path, Disk& disk, bool summed)
    : disk_(disk), summed_(summed) {
  if (gridwalk::is_stream(path)) {
    stream_.emplace(open_stream(path));
  } else {
    path_ = follow_links(path);
    partial_.emplace(path_, disk);
  }
}

void OutputFile::write(std::string_view bytes) {
  if (stream_) return disk_.write(*stream_, bytes);
  partial_->append(bytes);
  if (summed_) sum_.add(bytes);
}

bool OutputFile::recover(const Digest& written) {
  sum_.add_file(partial_->file().path(), written.bytes);
  if (digest() == written) return true;
  if (!has_digest(path_, written)) return false;
  cut_to(0);
  read_in_pieces(path_, written.bytes, [this](std::string_view piece) { write(piece); });
  return digest() == written;
}

void OutputFile::cut_to(std::uint64_t bytes) {
  if (partial_) disk_.truncate(partial_->file(), bytes);
  if (bytes == 0) sum_ = Checksum();
}

void OutputFile::keep(bool kept) {
  if (partial_) partial_->keep(kept);
}

void OutputFile::sync() {
  if (partial_) disk_.sync(partial_->file());
}

void OutputFile::publish() {
  if (partial_) partial_->publish();
}

void OutputFile::abandon() {
  if (partial_) partial_->abandon();
}

bool has_digest(const std::string& path, const Digest& digest) {
  std::error_code ignored;
  return std::filesystem::file_size(path, ignored) == digest.bytes &&
         digest_of_file(path) == digest;
}

}  // namespace gridwalk
