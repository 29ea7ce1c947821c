#include "engine/io/checksum.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>

// The same hashes from the CPU's widest vectors: hashing is most of what a checkpoint costs.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#endif

#include <vector>

#include "engine/base/errors.h"
#include "engine/io/disk.h"

namespace gridwalk {

Checksum::Checksum() : state_(XXH3_createState(), [](XXH3_state_t* s) { XXH3_freeState(s); }) {
  if (!state_) throw std::bad_alloc();
  XXH3_64bits_reset(state_.get());
}

void Checksum::add(std::string_view bytes) {
  XXH3_64bits_update(state_.get(), bytes.data(), bytes.size());
  bytes_ += bytes.size();
}

void Checksum::add_file(const std::string& path, std::uint64_t most) {
  read_in_pieces(path, most, [this](std::string_view piece) { add(piece); });
}

Digest Checksum::digest() const {
  return {bytes_, fmt::format("{:016x}", XXH3_64bits_digest(state_.get()))};
}

std::string hash_of(std::string_view bytes) {
  Checksum checksum;
  checksum.add(bytes);
  return checksum.digest().hash;
}

Digest digest_of_file(const std::string& path) {
  Checksum checksum;
  checksum.add_file(path);
  return checksum.digest();
}

void read_in_pieces(const std::string& path, std::uint64_t most,
                    const std::function<void(std::string_view)>& take) {
  const File file(path, O_RDONLY);
  std::vector<char> piece(std::size_t{128} << 10);
  while (most > 0) {
    const ssize_t got =
        ::read(file.fd(), piece.data(), std::min<std::uint64_t>(most, piece.size()));
    if (got == 0) return;
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) throw IoError(fmt::format("cannot read {}: {}", path, errno_text()));
    take({piece.data(), static_cast<std::size_t>(got)});
    most -= got;
  }
}

}  // namespace gridwalk
