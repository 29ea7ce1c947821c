// Filters that unpack gzip and zstd, of any number of members or frames. Each owns its source, and
// throws IoError, naming the file, once it has given all that precedes a cut or damage.
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <new>
#include <span>
#include <vector>

#include "engine/base/errors.h"
#include "engine/io/compression.h"

namespace gridwalk {
namespace {

class Unpacker : public ByteSource {
 public:
  Unpacker(std::unique_ptr<ByteSource> packed, std::string name)
      : packed_(std::move(packed)), name_(std::move(name)) {}
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;

  std::size_t read(char* out, std::size_t size) final {
    while (damage_.empty()) {
      const Step step = unpack(input_, {out, size});
      input_ = input_.subspan(step.used);
      if (step.used > 0 || step.made > 0) at_frame_end_ = step.ends_frame;
      if (step.damage != nullptr) damage_ = step.damage;
      if (step.made > 0) return step.made;
      if (input_.empty() && damage_.empty() && !refill()) return 0;
    }
    throw IoError(cannot_unpack(damage_));
  }

 protected:
  struct Step {
    std::size_t used = 0;
    std::size_t made = 0;
    bool ends_frame = false;
    const char* damage = nullptr;
  };

  virtual Step unpack(std::span<char> input, std::span<char> output) = 0;
  bool at_frame_end() const { return at_frame_end_; }
  std::string cannot_unpack(std::string_view cause) const {
    return "cannot unpack " + name_ + ": " + std::string(cause);
  }

 private:
  bool refill() {
    input_ = {storage_.data(), packed_->read(storage_.data(), storage_.size())};
    if (input_.empty() && !at_frame_end_) throw IoError(name_ + " is cut short");
    return !input_.empty();
  }

  std::unique_ptr<ByteSource> packed_;
  std::string name_;
  std::vector<char> storage_ = std::vector<char>(std::size_t{64} << 10);
  std::span<char> input_;
  bool at_frame_end_ = false;
  std::string damage_;
};

class GzipUnpacker final : public Unpacker {
 public:
  GzipUnpacker(std::unique_ptr<ByteSource> packed, std::string name)
      : Unpacker(std::move(packed), std::move(name)) {
    constexpr int kGzipWrapper = 16;
    if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~GzipUnpacker() override { inflateEnd(&stream_); }

 private:
  Step unpack(std::span<char> input, std::span<char> output) override {
    // Archivers pad the last member with zeros.
    if (at_frame_end() && !input.empty() && input[0] == 0) return {.used = 1, .ends_frame = true};
    stream_.next_in = reinterpret_cast<Bytef*>(input.data());
    stream_.avail_in = input.size();
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = output.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    Step step{input.size() - stream_.avail_in, output.size() - stream_.avail_out,
              status == Z_STREAM_END};
    if (step.ends_frame) {
      inflateReset(&stream_);
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
      step.damage = stream_.msg != nullptr ? stream_.msg : zError(status);
    }
    return step;
  }

  z_stream stream_{};
};

class ZstdUnpacker final : public Unpacker {
 public:
  ZstdUnpacker(std::unique_ptr<ByteSource> packed, std::string name)
      : Unpacker(std::move(packed), std::move(name)), context_(ZSTD_createDCtx()) {
    if (context_ == nullptr) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }
  ~ZstdUnpacker() override { ZSTD_freeDCtx(context_); }

 private:
  // A call that meets damage loses its output. So a call either decodes a block or copies it out,
  // and what precedes the damage is given whatever the pieces of input and output.
  Step unpack(std::span<char> input, std::span<char> output) override {
    // zstd takes repeated calls without input for a fault, and an idle pipe would cause them.
    if (input.empty() && !filled_output_) return {};
    const Step decoded = filled_output_ ? Step{} : call(input, output.first(0));
    if (decoded.ends_frame || decoded.damage != nullptr) return decoded;
    Step copied = call(input.first(0), output);
    copied.used = decoded.used;
    filled_output_ = copied.made == output.size() && !copied.ends_frame;
    return copied;
  }

  Step call(std::span<char> input, std::span<char> output) {
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const std::size_t hint = ZSTD_decompressStream(context_, &out, &in);
    if (ZSTD_getErrorCode(hint) == ZSTD_error_dictionary_wrong) {
      throw UsageError(cannot_unpack("it needs the dictionary that zstd -D was given"));
    }
    return {in.pos, out.pos, hint == 0, ZSTD_isError(hint) ? ZSTD_getErrorName(hint) : nullptr};
  }

  ZSTD_DCtx* context_;
  bool filled_output_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> unpack_as(std::string_view compression,
                                      std::unique_ptr<ByteSource> packed, std::string name) {
  if (compression == compression_name(Compression::kNone)) return packed;
  if (compression == compression_name(Compression::kGzip))
    return std::make_unique<GzipUnpacker>(std::move(packed), std::move(name));
  return std::make_unique<ZstdUnpacker>(std::move(packed), std::move(name));
}

}  // namespace gridwalk
