// The fixed workloads of `gridwalk bench`, made from seeds. Pure functions.
// Users compare signatures across releases, so nothing that these give may change.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/boggle/rules.h"
#include "core/grid.h"

namespace gridwalk::bench {

// The one field that a workload asks for, which also tells its task.
enum class Asked { kScore, kWords, kFound, kCaptured };

struct Workload {
  std::string_view name;
  Asked asked;
  Size size;
  std::size_t boards;
  std::string_view letters;  // each as often as it is to be drawn
};

// Near the frequencies of English, and with no q, whose tile differs from game to game.
constexpr std::string_view kBoggleLetters =
    "aaaaaaabbcccddddeeeeeeeeeeffgghhhhiiiiiijkllllmmnnnnnnooooooopprrrrrrssssssttttttttuuuvwwxyyz";

constexpr std::array<Workload, 7> kWorkloads{{
    {"boggle-4x4", Asked::kScore, {4, 4}, 20'000, kBoggleLetters},
    {"boggle-4x4-words", Asked::kWords, {4, 4}, 10'000, kBoggleLetters},
    {"boggle-5x5", Asked::kScore, {5, 5}, 10'000, kBoggleLetters},
    {"boggle-200x200", Asked::kScore, {200, 200}, 1, kBoggleLetters},
    {"search-6x6", Asked::kFound, {6, 6}, 20'000, "AAAAAABBC"},
    {"regions-20x20", Asked::kCaptured, {20, 20}, 10'000, "XO"},
    {"regions-2000x2000", Asked::kCaptured, {2000, 2000}, 1, "XXOOO"},
}};

struct Question {
  std::string board;  // rows joined by '/'
  std::string word;   // only for a search
};

std::vector<Question> questions_of(const Workload& workload);

// Made of syllables and endings, so that its trie branches much as an English one does. Sorted.
std::vector<std::string> seeded_words();

boggle::Rules workload_rules();

// FNV-1a of the result lines of every workload, in order.
class Signature {
 public:
  void add(std::string_view bytes) {
    for (const unsigned char byte : bytes) value_ = (value_ ^ byte) * 0x100000001b3;
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace gridwalk::bench
