#include "engine/output/compression.h"

#include <zlib.h>
#include <zstd.h>

#include <array>

#include "engine/errors.h"

namespace gridwalk {
namespace {

// The fastest levels: even they take longer than solving does.
constexpr int kGzipLevel = 1;
constexpr int kZstdLevel = 1;

}  // namespace

Compression compression_of(std::string_view path) {
  if (path.ends_with(".gz")) return Compression::kGzip;
  return path.ends_with(".zst") ? Compression::kZstd : Compression::kNone;
}

std::string_view compression_name(Compression compression) {
  constexpr std::array<std::string_view, 3> kNames{"none", "gzip", "zstd"};
  return kNames[static_cast<std::size_t>(compression)];
}

Compressor::Compressor(Compression compression)
    : compression_(compression), zstd_(nullptr, ZSTD_freeCCtx) {}

std::string_view Compressor::pack(std::string_view text) {
  if (compression_ == Compression::kNone) return text;
  packed_.clear();
  // zlib counts in 32 bits.
  constexpr std::size_t kPiece = std::size_t{64} << 20;
  do {
    const std::string_view piece = text.substr(0, kPiece);
    compression_ == Compression::kGzip ? pack_gzip(piece) : pack_zstd(piece);
    text.remove_prefix(piece.size());
  } while (!text.empty());
  return packed_.view();
}

void Compressor::pack_gzip(std::string_view text) {
  constexpr int kGzipWindow = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, kGzipLevel, Z_DEFLATED, kGzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ender(&stream, deflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(text.data()));
  stream.avail_in = text.size();
  stream.avail_out = deflateBound(&stream, text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed_.room(stream.avail_out));
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw IoError("gzip compression failed");
  packed_.end_at(reinterpret_cast<char*>(stream.next_out));
}

void Compressor::pack_zstd(std::string_view text) {
  if (!zstd_) {
    zstd_.reset(ZSTD_createCCtx());
    if (!zstd_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_compressionLevel, kZstdLevel);
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_checksumFlag, 1);
  }
  const std::size_t bound = ZSTD_compressBound(text.size());
  char* const out = packed_.room(bound);
  const std::size_t size = ZSTD_compress2(zstd_.get(), out, bound, text.data(), text.size());
  if (ZSTD_isError(size) != 0) {
    throw IoError(std::string("zstd compression failed: ") + ZSTD_getErrorName(size));
  }
  packed_.end_at(out + size);
}

}  // namespace gridwalk
