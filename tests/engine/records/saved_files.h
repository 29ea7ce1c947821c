// Files for the readers' tests and fuzzers, and the ways in which people save them.
#pragma once

#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/random.h"
#include "core/utf8.h"

namespace gridwalk::saved {

// A regular file that lives in memory and goes with this object.
class File {
 public:
  explicit File(std::string_view bytes) : fd_(memfd_create("input", MFD_CLOEXEC)) {
    if (write(fd_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
      throw std::runtime_error("cannot write a test file");
    }
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { close(fd_); }

  std::string path() const { return "/proc/self/fd/" + std::to_string(fd_); }

 private:
  int fd_;
};

inline std::string as_gzip(std::string text, int level = Z_BEST_SPEED) {
  z_stream stream{};
  deflateInit2(&stream, level, Z_DEFLATED, /*a small window, in a gzip wrapper*/ 9 + 16, 1,
               Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

inline std::string as_zstd(std::string_view text) {
  std::string packed(ZSTD_compressBound(text.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
  return packed;
}

// A reader gets one gzip member at a time, so this sets how the bytes arrive, as a slow pipe would.
inline std::string in_pieces(std::string_view text, Random& random, int longest) {
  std::string packed;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, random.between(1, longest));
    packed += as_gzip(std::string(piece), Z_NO_COMPRESSION);
    text.remove_prefix(piece.size());
  }
  return packed;
}

inline std::string as_utf16(std::string_view text, bool big_endian = false) {
  std::string bytes;
  const auto add_unit = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  add_unit(0xfeff);
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point >= 0x10000) add_unit(0xd800 + ((point - 0x10000) >> 10));
    add_unit(point >= 0x10000 ? 0xdc00 + (point & 0x3ff) : point);
  }
  return bytes;
}

inline std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string changed;
  for (const char& byte : text) changed += byte == '\n' ? line_end : std::string_view(&byte, 1);
  return changed;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  all.reserve(text.size() * times);
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace gridwalk::saved
