// The fixed workloads of `gridwalk bench`, made from seeds. Pure functions.
// Users compare signatures across releases, so nothing that these give may change.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/boggle/game/rules.h"
#include "core/grid.h"

namespace gridwalk::bench {

// The one field that a workload asks for, which also tells its task.
enum class Asked { kScore, kWords, kFound, kCaptured, kPaths };

// What each Boggle board has besides letters.
enum class Twist { kNone, kWildcard, kBonuses };

struct Workload {
  std::string_view name;
  Asked asked;
  Size size;
  std::size_t boards;
  std::string_view letters;  // each as often as it is to be drawn
  Twist twist = Twist::kNone;
};

// Near the frequencies of English, and with no q, whose tile differs from game to game.
constexpr std::string_view kBoggleLetters =
    "aaaaaaabbcccddddeeeeeeeeeeffgghhhhiiiiiijkllllmmnnnnnnooooooopprrrrrrssssssttttttttuuuvwwxyyz";

constexpr std::array<Workload, 12> kWorkloads{{
    {"boggle-4x4", Asked::kScore, {4, 4}, 20'000, kBoggleLetters},
    {"boggle-4x4-words", Asked::kWords, {4, 4}, 10'000, kBoggleLetters},
    {"boggle-5x5", Asked::kScore, {5, 5}, 10'000, kBoggleLetters},
    {"boggle-200x200", Asked::kScore, {200, 200}, 1, kBoggleLetters},
    {"search-6x6", Asked::kFound, {6, 6}, 20'000, "AAAAAABBC"},
    {"regions-20x20", Asked::kCaptured, {20, 20}, 10'000, "XO"},
    {"regions-2000x2000", Asked::kCaptured, {2000, 2000}, 1, "XXOOO"},
    {"boggle-4x4-paths", Asked::kPaths, {4, 4}, 2'000, kBoggleLetters},
    {"boggle-4x4-bonus", Asked::kScore, {4, 4}, 4'000, kBoggleLetters, Twist::kBonuses},
    {"boggle-4x4-wild", Asked::kScore, {4, 4}, 1'000, kBoggleLetters, Twist::kWildcard},
    {"boggle-6x6", Asked::kScore, {6, 6}, 2'000, kBoggleLetters},
    {"boggle-30x30", Asked::kScore, {30, 30}, 40, kBoggleLetters},
}};

// The signature of a whole run covers only so many, so that it stays as users have saved it.
constexpr std::size_t kWorkloadsInRunSignature = 7;

struct Question {
  std::string board;  // rows joined by '/'
  std::string word;   // only for a search
  std::string bonus;  // only with Twist::kBonuses
};

std::vector<Question> questions_of(const Workload& workload);

// Made of syllables and endings, so that its trie branches much as an English one does. Sorted.
std::vector<std::string> seeded_words();

boggle::Rules workload_rules(Twist twist = Twist::kNone);

// FNV-1a of the result lines, in order.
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
