#include "engine/lists/word_list_reader.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "core/limits.h"
#include "core/random.h"
#include "core/stop_check.h"
#include "core/utf8.h"
#include "engine/base/byte_scan.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/lists/drop_tally.h"
#include "engine/lists/word_list_text.h"

namespace gridwalk {
namespace {

std::optional<DropReason> reason_against(char32_t point) {
  if (is_apostrophe(point)) return DropReason::kApostrophe;
  if (is_letter(point)) return std::nullopt;
  if (is_hyphen(point)) return DropReason::kHyphen;
  if (point == ' ') return DropReason::kPhrase;
  return point >= '0' && point <= '9' ? DropReason::kDigit : DropReason::kSymbol;
}

// Words in lower case, as they come. Most lists are already in order, and then are never copied.
class WordPile {
 public:
  std::size_t size() const { return words_.size(); }
  std::size_t bytes() const { return words_.bytes(); }

  void add(std::string_view word) {
    is_ordered_ = is_ordered_ && (words_.empty() || words_[words_.size() - 1] < word);
    words_.push_back(word);
  }

  void add_all(WordPile&& other) {
    if (other.size() > size()) std::swap(*this, other);
    for (std::size_t i = 0; i < other.size(); ++i) add(other.words_[i]);
  }

  PackedStrings sorted_and_distinct(DropTally& tally) && {
    if (is_ordered_) return std::move(words_);
    PackedStrings distinct;
    std::string_view previous;
    for (const std::uint32_t index : words_.sorted_order()) {
      check_for_stop_sometimes(distinct.size());
      if (words_[index] == previous) {
        tally.add(DropReason::kRepeat, previous);
      } else {
        distinct.push_back(previous = words_[index]);
      }
    }
    return distinct;
  }

 private:
  PackedStrings words_;
  bool is_ordered_ = true;
};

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
  ListLoader(std::string name, ListOptions options)
      : name_(std::move(name)), options_(std::move(options)) {}

  LoadedList load(TextStream& text) {
    WordListText entries(text, options_.column);
    for (ListEntry entry; entries.next(entry);) consider(entry);
    return finish();
  }

  LoadedList load(std::span<const std::string> words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!is_valid_utf8(words[i])) refuse(fmt::format("is not valid UTF-8 at word {}", i + 1));
      // The quick ways for plain letters would read past the word's end.
      if (!words[i].empty()) consider({words[i], ListEntry::kNotAscii});
    }
    return finish();
  }

 private:
  LoadedList finish() {
    const bool keeps_capitals =
        options_.proper_names || lower_case_.size() <= with_capitals_.size();
    const bool is_turkish =
        reads_as_turkish(turkish_lower_case_ + (keeps_capitals ? turkish_capitals_ : 0),
                         lower_case_.size() + (keeps_capitals ? with_capitals_.size() : 0));
    if (keeps_capitals) {
      if (is_turkish) lower_capitals_as_turkish();
      lower_case_.add_all(std::move(with_capitals_));
      tally_.forget(DropReason::kName);
    }
    if (lower_case_.size() == 0) refuse("has no usable word");

    LoadedList list;
    list.name = name_;
    list.folding = options_.folding;
    list.folding.turkish = is_turkish;
    list.has_phrases = tally_.has(DropReason::kPhrase);
    list.words.spellings = std::move(lower_case_).sorted_and_distinct(tally_);
    if (options_.offensive == Offensive::kHide) hide_offensive(list.words.spellings);
    const auto beyond_ascii = alphabet_of(list.words.spellings.joined(), /*with_ascii=*/false);
    list.words.keys = keys_of(list.words.spellings, beyond_ascii, list.folding);
    if (beyond_ascii.size() + 26 > kMaxLetters) check_alphabet(list.words.keys);
    list.hash = hash_of_words(list.words.spellings);
    list.dropped = tally_.reasons_met();
    return list;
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
      is_hidden ? tally_.add(DropReason::kOffensive, word) : kept.push_back(word);
    }
    if (kept.empty()) refuse("has only offensive words; see " + option_name("offensive"));
    sorted = std::move(kept);
  }

  void lower_capitals_as_turkish() {
    with_capitals_ = {};
    for (std::size_t i = 0; i < capitals_as_written_.size(); ++i) {
      with_capitals_.add(to_lower(with_turkish_i(capitals_as_written_[i])));
    }
  }

  [[noreturn]] void refuse(const std::string& why) const {
    throw UsageError("the word list " + name_ + " " + why);
  }

  void consider(const ListEntry& entry) {
    check_for_stop_sometimes(entries_++);
    std::string_view word = entry.text;
    bool has_capital = entry.traits == ListEntry::kCapital;
    if (has_capital && word.size() <= short_word_.size()) {
      word = lower_short_word(word);
    } else if (entry.traits != 0) {
      for (std::string_view rest = word; !rest.empty();) {
        const bool is_first = rest.size() == word.size();
        const char32_t point = take_code_point(rest);
        if (is_first && is_mark(point)) return tally_.add(DropReason::kSymbol, entry.text);
        if (const auto reason = reason_against(point)) return tally_.add(*reason, entry.text);
        has_capital = has_capital || is_capital(point);
      }
      (has_capital ? turkish_capitals_ : turkish_lower_case_) += has_turkish_i(word) ? 1 : 0;
      if (has_capital || !is_surely_nfc(word)) word = lowered_ = to_lower(word);
    }
    if (word.size() > kMaxListedWordLetters && count_code_points(word) > kMaxListedWordLetters) {
      return tally_.add(DropReason::kTooLong, entry.text);
    }
    if (has_capital) {
      tally_.add(DropReason::kName, entry.text);
      capitals_as_written_.push_back(entry.text);
    }
    (has_capital ? with_capitals_ : lower_case_).add(word);
    check_size();
  }

  // A fixed length, which the padding allows, makes this a few vector instructions.
  std::string_view lower_short_word(std::string_view word) {
    std::array<char, 32> letters{};
    std::memcpy(letters.data(), word.data(), letters.size());
    for (char& letter : letters) letter |= 0x20;
    short_word_ = letters;
    return {short_word_.data(), word.size()};
  }

  void check_size() const {
    if (lower_case_.size() + with_capitals_.size() > kMaxListedWords) {
      refuse(fmt::format("has more words than the limit of {}", kMaxListedWords));
    }
    if (lower_case_.bytes() + with_capitals_.bytes() > kMaxListedBytes) {
      refuse(fmt::format("has more than the limit of {} MiB of words", kMaxListedBytes >> 20));
    }
  }

  void check_alphabet(const PackedStrings& keys) const {
    const std::size_t letters = alphabet_of(keys.joined(), /*with_ascii=*/true).size();
    if (letters <= kMaxLetters) return;
    refuse(fmt::format("has {} distinct letters, more than the limit of {}", letters, kMaxLetters));
  }

  std::string name_;
  ListOptions options_;
  std::uint64_t entries_ = 0;
  DropTally tally_;
  WordPile lower_case_;
  WordPile with_capitals_;
  PackedStrings capitals_as_written_;  // the language is known only at the end
  std::size_t turkish_lower_case_ = 0;
  std::size_t turkish_capitals_ = 0;
  std::array<char, 32> short_word_{};
  std::string lowered_;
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
LoadedList read_word_list(const ListSource& source, const ListOptions& options) try {
  source.check_column(options.column);
  if (source.words) return ListLoader(source.name, options).load(*source.words);
  TextStream text(source);
  return ListLoader(text.name(), options).load(text);
} catch (const IoError& error) {
  throw UsageError(std::string("the word list is unusable: ") + error.what());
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
    lost += group.reason == kRepeated || group.reason == kHiddenAsOffensive ? 0 : group.count;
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
