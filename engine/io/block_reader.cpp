#include "engine/io/block_reader.h"

#include <zstd.h>

#include <algorithm>

#include "engine/base/errors.h"
#include "engine/io/compression.h"

namespace gridwalk {
namespace {

// A frame that unpacks to more blocks than this is streamed, which bounds a block's memory.
constexpr std::size_t kMostBlocksInFrame = 16;

// For a filter, which owns its source.
class Borrowed final : public ByteSource {
 public:
  explicit Borrowed(ByteSource& source) : source_(source) {}

  std::size_t read(char* out, std::size_t size) override { return source_.read(out, size); }

 private:
  ByteSource& source_;
};

// False at the end.
bool read_piece(ByteSource& source, Buffer& out, std::size_t most = SIZE_MAX) {
  const std::size_t size = std::min(most, kReadBytes);
  char* const room = out.room(size);
  const std::size_t got = source.read(room, size);
  out.end_at(room + got);
  return got > 0;
}

void append_range(const FileSource& file, std::uint64_t offset, std::size_t size, Buffer& out) {
  char* const room = out.room(size);
  file.read_at(offset, {room, size});
  out.end_at(room + size);
}

}  // namespace

void BlockReader::begin(FileBlock& block) try {
  block.bytes.clear();
  block.frames.clear();
  block.bytes_to_come = 0;
  block.failure = nullptr;
  block.is_last = false;
  if (!file_ && file_.emplace(stored_.path).stamp() != stored_.stamp) fail_as_changed(stored_.path);

  // The size of a file such as those in /proc is not that of its contents.
  const bool is_split = !stream_ && stored_.stamp.size > block_bytes_ / kMostBlocksInFrame;
  if (is_split && stored_.compression.empty()) return pick_range(block);
  const bool is_zstd = stored_.compression == compression_name(Compression::kZstd);
  if (is_split && is_zstd && read_frames(block)) return;
  read_stream(block);
} catch (...) {
  block.frames.clear();
  block.bytes_to_come = 0;
  block.failure = std::current_exception();
  block.is_last = true;
}

void BlockReader::finish(FileBlock& block) const try {
  if (!block.frames.empty()) {
    const auto frames = unpack_as(
        stored_.compression, std::make_unique<MemorySource>(block.frames.view()), stored_.path);
    block.bytes.room(block.bytes_to_come + kReadBytes);
    while (read_piece(*frames, block.bytes)) {
      // zstd may notice only at the end of the frame, however much that is.
      if (block.bytes.size() > block.bytes_to_come)
        throw IoError("cannot unpack " + stored_.path + ": a frame is longer than it says");
    }
  } else if (block.bytes_to_come > 0) {
    append_range(*file_, block.stored_end - block.bytes_to_come, block.bytes_to_come, block.bytes);
  }
} catch (...) {
  block.failure = std::current_exception();
}

void BlockReader::pick_range(FileBlock& block) {
  block.bytes_to_come = std::min<std::uint64_t>(block_bytes_, stored_.stamp.size - offset_);
  block.stored_end = offset_ += block.bytes_to_come;
  block.is_last = offset_ == stored_.stamp.size;
}

// False if the next frame is damaged, cut short, large or of unknown size.
bool BlockReader::read_frames(FileBlock& block) {
  constexpr std::size_t kMostHeaderBytes = 18;
  const std::size_t most_bytes = kMostBlocksInFrame * block_bytes_;
  Buffer& frames = block.frames;
  frames.append(unused_.view());
  std::size_t whole = 0;
  while (std::max(block.bytes_to_come, whole) < block_bytes_ / 2) {
    const std::string_view rest = frames.view().substr(whole);
    const std::uint64_t unread = stored_.stamp.size - offset_ - frames.size();
    const std::uint64_t content = ZSTD_getFrameContentSize(rest.data(), rest.size());
    if (content > most_bytes && rest.size() >= kMostHeaderBytes) break;
    const std::size_t size = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
    if (ZSTD_isError(size) == 0 && content <= most_bytes) {
      whole += size;
      block.bytes_to_come += content;
      continue;
    }
    if (unread == 0 || rest.size() > most_bytes) break;
    const std::size_t more = std::min<std::uint64_t>(unread, block_bytes_ / 8 + 1);
    append_range(*file_, offset_ + frames.size(), more, frames);
  }
  unused_.clear();
  unused_.append(frames.view().substr(whole));
  frames.truncate(whole);
  block.stored_end = offset_ += whole;
  block.is_last = whole > 0 && offset_ == stored_.stamp.size;
  return whole > 0;
}

void BlockReader::read_stream(FileBlock& block) {
  if (!stream_) {
    if (offset_ > 0) file_->seek(offset_);
    stream_ = std::make_unique<Borrowed>(*file_);
    if (!stored_.compression.empty())
      stream_ = unpack_as(stored_.compression, std::move(stream_), stored_.path);
  }
  while (!block.is_last && block.bytes.size() < block_bytes_) {
    block.is_last = !read_piece(*stream_, block.bytes, block_bytes_);
    block.stored_end = file_->offset();
  }
}

}  // namespace gridwalk
