// Gzip and zstd. Output is compressed a batch at a time. Each batch becomes a whole gzip member or
// zstd frame, so batches are packed in parallel, and a file can be cut and continued between any
// two.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/base/buffer.h"
#include "engine/io/byte_source.h"

struct libdeflate_compressor;
struct ZSTD_CCtx_s;

namespace gridwalk {

enum class Compression { kNone, kGzip, kZstd };

// By the ending of the name: .gz or .zst.
Compression compression_of(std::string_view path);
std::string_view compression_name(Compression compression);

// One thread at a time.
class Compressor {
 public:
  explicit Compressor(Compression compression);

  // The result lasts until the next call, and as long as `text`.
  std::string_view pack(std::string_view text);

  void release() { packed_.release(); }

 private:
  void pack_gzip(std::string_view text);
  void pack_zstd(std::string_view text);

  Compression compression_;
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> gzip_;
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> zstd_;
  Buffer packed_;
};

// By a compression's name, which may be that of none.
std::unique_ptr<ByteSource> unpack_as(std::string_view compression,
                                      std::unique_ptr<ByteSource> packed, std::string name);

}  // namespace gridwalk
