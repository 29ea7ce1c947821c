// Counts the entries that a word list loses, by reason, and keeps a few of each as examples.
// One thread at a time.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>
#include <vector>

#include "core/limits.h"
#include "engine/base/wording.h"
#include "engine/lists/word_list_reader.h"

namespace gridwalk {

enum class DropReason {
  kName,
  kApostrophe,
  kHyphen,
  kPhrase,
  kDigit,
  kSymbol,
  kTooLong,
  kRepeat,
  kOffensive
};

constexpr const char* kRepeated = "repeated";
constexpr const char* kHiddenAsOffensive = "offensive";

class DropTally {
 public:
  void add(DropReason reason, std::string_view entry) {
    constexpr std::size_t kExamples = 3;
    Dropped& dropped = by_reason_[static_cast<int>(reason)];
    if (++dropped.count > kExamples || reason == DropReason::kOffensive) return;
    dropped.examples.push_back(shortened(entry));
  }

  bool has(DropReason reason) const { return by_reason_[static_cast<int>(reason)].count > 0; }
  void forget(DropReason reason) { by_reason_[static_cast<int>(reason)].count = 0; }

  std::vector<Dropped> reasons_met() const {
    std::vector<Dropped> met;
    std::ranges::copy_if(by_reason_, std::back_inserter(met), &Dropped::count);
    return met;
  }

 private:
  std::array<Dropped, 9> by_reason_ = {{
      {"with a capital (names and acronyms)", 0, {}},
      {"with an apostrophe", 0, {}},
      {"with a hyphen", 0, {}},
      {"of several words", 0, {}},
      {"with a digit", 0, {}},
      {"with another symbol", 0, {}},
      {fmt::format("longer than the limit of {} letters", kMaxListedWordLetters), 0, {}},
      {kRepeated, 0, {}},
      {kHiddenAsOffensive, 0, {}},
  }};
};

}  // namespace gridwalk
