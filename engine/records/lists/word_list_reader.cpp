#include "engine/records/lists/word_list_reader.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "core/limits.h"
#include "core/random.h"
#include "core/stop_token.h"
#include "core/utf8.h"
#include "engine/base/byte_scan.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/records/lists/word_list_text.h"

namespace gridwalk {
namespace {

// Why an entry is dropped.
constexpr std::string_view kIsName = "with a capital (names and acronyms)";
constexpr std::string_view kIsPhrase = "of several words";
constexpr std::string_view kIsRepeat = "repeated";
constexpr std::string_view kIsOffensive = "offensive";

std::string_view reason_against(char32_t point, bool is_first) {
  if (is_apostrophe(point)) return "with an apostrophe";
  if (is_letter(point) && !(is_first && is_mark(point))) return {};
  if (is_hyphen(point)) return "with a hyphen";
  if (point == ' ') return kIsPhrase;
  return point >= '0' && point <= '9' ? "with a digit" : "with another symbol";
}

// In most lists every word is its own key.
PackedStrings keys_of(const PackedStrings& spellings, const std::vector<char32_t>& alphabet,
                      const Folding& folding) {
  const auto is_own_key = [&folding](char32_t letter) {
    std::string text;
    append_code_point(text, letter);
    return !is_mark(letter) && folding.key(text) == text;
  };
  if (std::ranges::all_of(alphabet, is_own_key)) return spellings;
  PackedStrings keys;
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    const std::string_view word = spellings[i];
    keys.push_back(is_printable_ascii(word) ? word : folding.key(word));
  }
  return keys;
}

std::vector<char32_t> alphabet_of(std::string_view text, bool with_ascii) {
  std::vector<char32_t> alphabet;
  std::vector<bool> is_known;
  while (!text.empty()) {
    if (!with_ascii && (text.front() & 0x80) == 0) {
      text.remove_prefix(find_byte_to_decode(text.begin(), text.end()) - text.begin());
      continue;
    }
    const char32_t letter = take_code_point(text);
    if (letter >= is_known.size()) is_known.resize(letter + 1);
    if (!is_known[letter]) alphabet.push_back(letter);
    is_known[letter] = true;
  }
  return alphabet;
}

class ListLoader {
 public:
  ListLoader(const ListSource& source, ListOptions options)
      : name_(source.bytes ? source.name : input_name(source.name)), options_(std::move(options)) {
    WordListText entries(source, options_.column);
    for (ListEntry entry; entries.next(entry);) consider(entry);
  }

  LoadedList finish() && {
    const bool keeps_capitals =
        options_.proper_names || lower_case_.size() <= with_capitals_.size();
    const bool is_turkish =
        reads_as_turkish(turkish_lower_case_ + (keeps_capitals ? turkish_capitals_ : 0),
                         lower_case_.size() + (keeps_capitals ? with_capitals_.size() : 0));
    LoadedList list;
    list.name = name_;
    list.folding = options_.folding;
    list.folding.turkish = is_turkish;
    for (std::size_t i = 0; keeps_capitals && i < with_capitals_.size(); ++i)
      keep(list.folding.lowered(with_capitals_[i]));
    if (keeps_capitals) std::erase_if(dropped_, [](auto& some) { return some.reason == kIsName; });
    if (lower_case_.empty()) refuse("has no usable word");

    list.has_phrases = std::ranges::count(dropped_, kIsPhrase, &Dropped::reason) > 0;
    list.words.spellings = is_ordered_ ? std::move(lower_case_) : sorted_and_distinct();
    if (options_.offensive == Offensive::kHide) hide_offensive(list.words.spellings);
    const auto beyond_ascii = alphabet_of(list.words.spellings.joined(), /*with_ascii=*/false);
    list.words.keys = keys_of(list.words.spellings, beyond_ascii, list.folding);
    if (beyond_ascii.size() + 26 > kMaxLetters) check_alphabet(list.words.keys);
    list.hash = hash_of_words(list.words.spellings);
    list.dropped = std::move(dropped_);
    return list;
  }

 private:
  // Most lists are already in order, and then are never copied.
  void keep(std::string_view word) {
    is_ordered_ =
        is_ordered_ && (lower_case_.empty() || lower_case_[lower_case_.size() - 1] < word);
    lower_case_.push_back(word);
  }

  void drop(std::string_view reason, std::string_view entry) {
    constexpr std::size_t kExamples = 3;
    auto some = std::ranges::find(dropped_, reason, &Dropped::reason);
    if (some == dropped_.end()) some = dropped_.insert(some, {std::string(reason), 0, {}});
    if (++some->count <= kExamples && reason != kIsOffensive)
      some->examples.push_back(shortened(entry));
  }

  PackedStrings sorted_and_distinct() {
    PackedStrings distinct;
    std::string_view previous;
    for (const std::uint32_t index : lower_case_.sorted_order()) {
      check_for_stop_sometimes(distinct.size());
      const std::string_view word = lower_case_[index];
      std::exchange(previous, word) == word ? drop(kIsRepeat, word) : distinct.push_back(word);
    }
    return distinct;
  }

  void hide_offensive(PackedStrings& sorted) {
    PackedStrings kept;
    std::span<const std::string> later = offensive_words();
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      const std::string_view word = sorted[i];
      while (!later.empty() && later.front() < word) later = later.subspan(1);
      const bool offends =
          is_printable_ascii(word) ? !later.empty() && later.front() == word : is_offensive(word);
      const bool is_hidden = offends && std::ranges::count(options_.asked_for, word) == 0;
      is_hidden ? drop(kIsOffensive, word) : kept.push_back(word);
    }
    if (kept.empty()) refuse("has only offensive words; see " + option_name("offensive"));
    sorted = std::move(kept);
  }

  [[noreturn]] void refuse(const std::string& why) const {
    throw UsageError("the word list " + name_ + " " + why);
  }

  void consider(const ListEntry& entry) {
    check_for_stop_sometimes(entries_++);
    std::string_view word = entry.text;
    bool has_capital = entry.traits == ListEntry::kCapital;
    if (entry.traits > ListEntry::kCapital) {
      for (std::string_view rest = word; !rest.empty();) {
        const bool is_first = rest.size() == word.size();
        const char32_t point = take_code_point(rest);
        if (const auto why = reason_against(point, is_first); !why.empty()) return drop(why, word);
        has_capital = has_capital || is_capital(point);
      }
      (has_capital ? turkish_capitals_ : turkish_lower_case_) += has_turkish_i(word) ? 1 : 0;
      if (!is_surely_nfc(word)) word = composed_ = to_nfc(word);
    }
    if (word.size() > kMaxListedWordLetters && count_code_points(word) > kMaxListedWordLetters)
      return drop(fmt::format("longer than the limit of {} letters", kMaxListedWordLetters), word);
    if (has_capital) drop(kIsName, word);
    has_capital ? with_capitals_.push_back(word) : keep(word);
    if (lower_case_.size() + with_capitals_.size() > kMaxListedWords)
      refuse(fmt::format("has more words than the limit of {}", kMaxListedWords));
    if (lower_case_.bytes() + with_capitals_.bytes() > kMaxListedBytes)
      refuse(fmt::format("has more than the limit of {} MiB of words", kMaxListedBytes >> 20));
  }

  void check_alphabet(const PackedStrings& keys) const {
    const std::size_t letters = alphabet_of(keys.joined(), /*with_ascii=*/true).size();
    if (letters <= kMaxLetters) return;
    refuse(fmt::format("has {} distinct letters, more than the limit of {}", letters, kMaxLetters));
  }

  std::string name_;
  ListOptions options_;
  std::uint64_t entries_ = 0;
  std::vector<Dropped> dropped_;
  PackedStrings lower_case_;
  bool is_ordered_ = true;
  PackedStrings with_capitals_;  // as written, since the language is known only at the end
  std::size_t turkish_lower_case_ = 0;
  std::size_t turkish_capitals_ = 0;
  std::string composed_;
};

}  // namespace

// The letters are hashed in one piece, and the seed says where each word ends.
std::string hash_of_words(const PackedStrings& words) {
  std::uint64_t lengths = 0;
  for (std::size_t i = 0; i < words.size(); ++i) lengths += scramble(i << 16 | words[i].size());
  return fmt::format("{:016x}",
                     XXH3_64bits_withSeed(words.joined().data(), words.bytes(), lengths));
}

// A list is read before any work, so damage to it means that the run could not start.
LoadedList read_word_list(const ListSource& source, const ListOptions& options) {
  return blaming(source.option, [&] {
    try {
      return ListLoader(source, options).finish();
    } catch (const IoError& error) {
      throw UsageError(std::string("the word list is unusable: ") + error.what());
    }
  });
}

LoadedList built_in_list(Tier tier, ListOptions options) {
  options.offensive = options.offensive.value_or(Offensive::kHide);
  LoadedList list = read_word_list({{"the built-in list", built_in_list_text(tier)}}, options);
  list.is_built_in = true;
  return list;
}

LoadedList load_word_list(const std::optional<ListSource>& source, const ListOptions& options) {
  LoadedList list = source ? read_word_list(*source, options) : built_in_list(Tier::kGame, options);
  std::string dropped;
  std::size_t lost = 0;
  for (const Dropped& group : list.dropped) {
    lost += group.reason == kIsRepeat || group.reason == kIsOffensive ? 0 : group.count;
    dropped +=
        fmt::format("{} {} {}", dropped.empty() ? "; dropped" : ",", group.count, group.reason);
  }
  log_info("{}: {}, hash {}{}", list.name,
           counted(list.words.size(), list.folding.turkish ? "Turkish word" : "word"), list.hash,
           dropped);
  constexpr std::size_t kNotableOneIn = 50;
  if (source && lost * kNotableOneIn >= lost + list.words.size()) {
    const Dropped& first = list.dropped.front();
    log_warning("{}: {} of {} entries are dropped, such as {}, {}; gridwalk dict shows the rest",
                list.name, lost, lost + list.words.size(), excerpt(first.examples.front()),
                first.reason);
  }
  return list;
}

}  // namespace gridwalk
