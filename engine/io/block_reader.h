// Reads a regular file as blocks of unpacked bytes, in two steps. The first goes in order and does
// as little as the file allows. Any number of threads can be in the second.
//
//   file          begin()                  finish()
//   plain         picks a range            reads it
//   zstd frames   reads whole frames       unpacks them
//   any other     reads and unpacks
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>

#include "engine/base/buffer.h"
#include "engine/io/byte_source.h"

namespace gridwalk {

struct FileBlock {
  Buffer bytes;
  std::exception_ptr failure;    // that follows them
  std::uint64_t stored_end = 0;  // in the file as it is on disk
  bool is_last = false;

  // From begin() to finish().
  std::size_t bytes_to_come = 0;
  Buffer frames;
};

struct StoredText {
  std::string path;
  FileStamp stamp;
  std::string compression;  // or empty
};

class BlockReader {
 public:
  // A file that is not compressed may start at an offset.
  BlockReader(StoredText stored, std::size_t block_bytes, std::uint64_t offset = 0)
      : stored_(std::move(stored)), block_bytes_(block_bytes), offset_(offset) {}

  // Neither throws: a block has all that precedes a failure, and then that.
  void begin(FileBlock& block);  // one thread at a time, up to the last block
  void finish(FileBlock& block) const;

 private:
  void pick_range(FileBlock& block);
  bool read_frames(FileBlock& block);
  void read_stream(FileBlock& block);

  StoredText stored_;
  std::size_t block_bytes_;
  std::uint64_t offset_;  // of the next block
  std::optional<FileSource> file_;
  Buffer unused_;                       // what was read past the last whole frame
  std::unique_ptr<ByteSource> stream_;  // the rest of a file that cannot be split
};

}  // namespace gridwalk
