#include "engine/io/compression.h"

#include <libdeflate.h>
#include <zstd.h>

#include <array>

#include "engine/base/errors.h"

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
    : compression_(compression),
      gzip_(nullptr, libdeflate_free_compressor),
      zstd_(nullptr, ZSTD_freeCCtx) {}

std::string_view Compressor::pack(std::string_view text) {
  if (compression_ == Compression::kNone) return text;
  packed_.clear();
  compression_ == Compression::kGzip ? pack_gzip(text) : pack_zstd(text);
  return packed_.view();
}

void Compressor::pack_gzip(std::string_view text) {
  if (!gzip_) gzip_.reset(libdeflate_alloc_compressor(kGzipLevel));
  if (!gzip_) throw std::bad_alloc();
  const std::size_t bound = libdeflate_gzip_compress_bound(gzip_.get(), text.size());
  char* const out = packed_.room(bound);
  const std::size_t size =
      libdeflate_gzip_compress(gzip_.get(), text.data(), text.size(), out, bound);
  if (size == 0) throw IoError("gzip compression failed");
  packed_.end_at(out + size);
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
