#include "engine/input/word_list_reader.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/errors.h"
#include "engine/input/word_list_text.h"
#include "engine/text/unicode.h"

namespace gridwalk {
namespace {

enum class DropReason { kName, kApostrophe, kHyphen, kDigit, kSymbol, kTooLong, kRepeat };

class DropTally {
 public:
  void add(DropReason reason, std::string_view entry) {
    constexpr std::size_t kExamples = 3;
    constexpr int kShownLetters = 40;
    Dropped& dropped = by_reason_[static_cast<int>(reason)];
    if (++dropped.count > kExamples) return;
    std::string& shown = dropped.examples.emplace_back();
    for (int i = 0; i < kShownLetters && !entry.empty(); ++i) {
      const char32_t point = take_code_point(entry);
      append_code_point(shown, point < ' ' ? U'\ufffd' : point);
    }
  }

  void forget(DropReason reason) { by_reason_[static_cast<int>(reason)].count = 0; }

  std::vector<Dropped> reasons_met() const {
    std::vector<Dropped> met;
    std::ranges::copy_if(by_reason_, std::back_inserter(met), &Dropped::count);
    return met;
  }

 private:
  std::array<Dropped, 7> by_reason_ = {{
      {"with a capital (names and acronyms)", 0, {}},
      {"with an apostrophe", 0, {}},
      {"with a hyphen", 0, {}},
      {"with a digit", 0, {}},
      {"with another symbol", 0, {}},
      {fmt::format("longer than the limit of {} letters", kMaxListedWordLetters), 0, {}},
      {"repeated", 0, {}},
  }};
};

// Unicode counts the Ukrainian apostrophe, U+02BC, as a letter.
std::optional<DropReason> reason_against(char32_t point) {
  if (point == '\'' || point == U'’' || point == U'ʼ') return DropReason::kApostrophe;
  if (is_letter(point)) return std::nullopt;
  if (point == '-' || (point >= U'‐' && point <= U'—')) return DropReason::kHyphen;
  return point >= '0' && point <= '9' ? DropReason::kDigit : DropReason::kSymbol;
}

// Every usable entry in lower case, in the order of the file.
struct Candidates {
  PackedStrings words;
  std::vector<std::uint8_t> traits;
  std::size_t with_capitals = 0;
};

class ListLoader {
 public:
  ListLoader(TextStream& text, ListOptions options) : text_(text), options_(options) {}

  LoadedList load() {
    WordListText entries(text_);
    for (ListEntry entry; entries.next(entry);) consider(entry);
    const bool drops_names =
        !options_.proper_names && 2 * candidates_.with_capitals < candidates_.words.size();
    if (!drops_names) tally_.forget(DropReason::kName);

    LoadedList list;
    list.name = text_.name();
    keep_distinct(drops_names, list);
    if (list.words.size() == 0) refuse("has no usable word");
    check_alphabet();
    list.dropped = tally_.reasons_met();
    return list;
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const {
    throw UsageError("the word list " + text_.name() + " " + why);
  }

  void consider(ListEntry entry) {
    std::string_view word = entry.text;
    if ((entry.traits & (ListEntry::kNotAscii | ListEntry::kNotLetter)) != 0) {
      for (std::string_view rest = word; !rest.empty();) {
        const char32_t point = take_code_point(rest);
        if (const auto reason = reason_against(point)) return tally_.add(*reason, entry.text);
        if (is_capital(point)) entry.traits |= ListEntry::kCapital;
      }
      if ((entry.traits & ListEntry::kCapital) != 0 || !is_surely_nfc(word))
        word = lowered_ = to_lower(word);
    } else if (entry.traits == ListEntry::kCapital) {
      lowered_.resize(std::max(lowered_.size(), word.size()));
      std::ranges::transform(word, lowered_.begin(), [](char letter) { return letter | 0x20; });
      word = {lowered_.data(), word.size()};
    }
    if (word.size() > kMaxListedWordLetters && count_code_points(word) > kMaxListedWordLetters) {
      return tally_.add(DropReason::kTooLong, entry.text);
    }
    if ((entry.traits & ListEntry::kCapital) != 0) {
      ++candidates_.with_capitals;
      tally_.add(DropReason::kName, entry.text);
    }
    add_candidate(word, entry.traits);
  }

  void add_candidate(std::string_view word, std::uint8_t traits) {
    if (candidates_.words.size() == kMaxListedWords) {
      refuse(fmt::format("has more words than the limit of {}", kMaxListedWords));
    }
    if (candidates_.words.bytes() > kMaxListedBytes) {
      refuse(fmt::format("has more than the limit of {} MiB of words", kMaxListedBytes >> 20));
    }
    candidates_.words.push_back(word);
    candidates_.traits.push_back(traits);
  }

  void keep_distinct(bool drops_names, LoadedList& list) {
    std::string_view previous;
    std::uint64_t hash = 0;
    for (const std::uint32_t index : candidates_.words.sorted_order()) {
      const std::string_view word = candidates_.words[index];
      const std::uint8_t traits = candidates_.traits[index];
      if (drops_names && (traits & ListEntry::kCapital) != 0) continue;
      if (word == previous) {
        tally_.add(DropReason::kRepeat, word);
        continue;
      }
      previous = word;
      hash = XXH3_64bits_withSeed(word.data(), word.size(), hash);
      list.words.spellings.push_back(word);
      add_key(word, (traits & ListEntry::kNotAscii) == 0, list.words.keys);
    }
    list.hash = fmt::format("{:016x}", hash);
  }

  void add_key(std::string_view word, bool is_ascii, PackedStrings& keys) {
    if (is_ascii) {
      std::uint32_t letters = 0;
      for (const char letter : word) letters |= 1U << (letter - 'a');
      ascii_letters_ |= letters;
      return keys.push_back(word);
    }
    const std::string key = match_key(word, options_.fold_accents);
    keys.push_back(key);
    for (std::string_view rest = key; !rest.empty();) {
      const char32_t letter = take_code_point(rest);
      if (letter < 0x80) {
        ascii_letters_ |= 1U << (letter - 'a');
      } else if (!has_letter_[letter]) {
        has_letter_[letter] = true;
        ++other_letters_;
      }
    }
  }

  void check_alphabet() const {
    const std::size_t letters = std::popcount(ascii_letters_) + other_letters_;
    if (letters <= kMaxLetters) return;
    refuse(fmt::format("has {} distinct letters, more than the limit of {}", letters, kMaxLetters));
  }

  TextStream& text_;
  ListOptions options_;
  DropTally tally_;
  Candidates candidates_;
  std::string lowered_;
  std::uint32_t ascii_letters_ = 0;
  std::size_t other_letters_ = 0;
  std::vector<bool> has_letter_ = std::vector<bool>(0x110000);
};

// A list is read before any work, so damage to it means that the run could not start.
template <typename Input>
LoadedList load_list(Input input, ListOptions options) try {
  TextStream text(std::move(input));
  return ListLoader(text, options).load();
} catch (const IoError& error) {
  throw UsageError(std::string("the word list is unusable: ") + error.what());
}

}  // namespace

LoadedList read_word_list(const std::string& path, ListOptions options) {
  return load_list(path, options);
}

LoadedList parse_word_list(std::string_view bytes, std::string name, ListOptions options) {
  return load_list(TextStream::InMemory{bytes, std::move(name)}, options);
}

}  // namespace gridwalk
