// The length and XXH3 hash of a run of bytes. One thread at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct XXH3_state_s;

namespace gridwalk {

struct Digest {
  std::uint64_t bytes = 0;
  std::string hash;  // 16 hex digits, as `xxhsum -H3` prints them

  bool operator==(const Digest&) const = default;
};

class Checksum {
 public:
  Checksum();

  void add(std::string_view bytes);
  void add_file(const std::string& path, std::uint64_t most = UINT64_MAX);

  Digest digest() const;

 private:
  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
  std::uint64_t bytes_ = 0;
};

std::string hash_of(std::string_view bytes);
Digest digest_of_file(const std::string& path);

// Gives `take` the first `most` bytes of a file, a piece at a time.
void read_in_pieces(const std::string& path, std::uint64_t most,
                    const std::function<void(std::string_view)>& take);

}  // namespace gridwalk
