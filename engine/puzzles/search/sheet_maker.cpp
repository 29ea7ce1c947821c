#include "engine/puzzles/search/sheet_maker.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/limits.h"
#include "engine/base/log.h"
#include "engine/puzzles/search/numbered_letters.h"

namespace gridwalk::search {
namespace {

// As in "St. Patrick" or "Eureka!". Nothing else of a word may be left off the board.
std::string without_stops(std::string typed) {
  const auto is_stop = [](char byte) { return byte == '.' || byte == '!' || byte == '?'; };
  if (!std::ranges::all_of(typed, is_stop)) std::erase_if(typed, is_stop);
  return typed;
}

}  // namespace

// Punctuation is only printed. A digit would be missed.
std::string letters_of_secret(std::string_view secret, const Folding& folding) {
  if (!is_valid_utf8(secret)) throw UsageError("secret", "the text is not valid UTF-8");
  const std::string key = folding.key(without_joiners(secret));
  std::string letters;
  for (std::string_view rest = key; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    if (point >= '0' && point <= '9')
      throw UsageError("secret", excerpt(secret) + " has a digit; write numbers in letters");
    if (is_letter(point) && (!letters.empty() || !is_mark(point)))
      append_code_point(letters, point);
  }
  if (letters.empty()) throw UsageError("secret", excerpt(secret) + " has no letter");
  return letters;
}

void check_side_of_sheet(Size size, std::string_view option) {
  if (std::max(size.rows, size.cols) <= straight::kMostSide) return;
  throw UsageError(
      option, fmt::format("{}x{} is past the limit of {} cells a side for {}", size.rows, size.cols,
                          straight::kMostSide, option_name("straight")));
}

void check_sheet(const WordSet& set) {
  refuse_together(set.size && set.shape, "size", "shape");
  if (set.size) check_side_of_sheet(*set.size, "size");
  if (set.shape) check_side_of_sheet(shape_of({}, set.shape)->size, "shape");
  if (set.secret) letters_of_secret(*set.secret, {});
}

void SheetMaker::begin(const WordSet& set, std::uint64_t seed, std::string_view id) {
  check_sheet(set);
  folding_ = folding_for(set.words, rules_.folding);
  blocked_ = rules_.blocked.empty() ? nullptr : &rules_.blocked[folding_.turkish ? 1 : 0];
  shape_ = shape_of(set.size, set.shape);
  request_.directions = set.directions.value_or(kAllDirections);
  secret_ = set.secret ? letters_of_secret(*set.secret, folding_) : "";
  seen_.clear();
  take_words(set);

  std::string name(id);
  for (const Word& word : pool_) name.append(" ").append(word.key);
  random_ = Random(seed, XXH3_64bits(name.data(), name.size()));
  pick_ = set.pick;
  if (pick_ && *pick_ < set.words.size()) leave_out_of_pool(id);
  if (pick_ > pool_.size()) {
    throw UsageError("pick", fmt::format("{} is more than the {} that can be drawn", *pick_,
                                         counted(pool_.size(), "different word")));
  }
  if (!pick_) check_count_of_words(pool_.size(), "; " + option_name("pick") + " draws some");
}

// Words that the board would spell alike, as "were" and "we're", share a line and a place in the
// bank. In a pool, a word that cannot be spelled has an empty key.
void SheetMaker::take_words(const WordSet& set) {
  if (set.words.empty()) throw UsageError("the record has no words");
  pool_.clear();
  pool_.reserve(set.words.size());
  std::unordered_map<std::string_view, Word*> by_key(set.words.size());
  for (const std::string& typed : set.words) {
    check_for_stop_sometimes(pool_.size());
    Word& word = pool_.emplace_back(Word{"", typed});
    try {
      word.key = folding_.key(cleaned_word(without_stops(typed), folding_));
    } catch (const UsageError&) {
      if (set.pick.value_or(SIZE_MAX) < set.words.size()) continue;
      throw;
    }
    Word& first = *by_key.try_emplace(word.key, &word).first->second;
    if (&first == &word) continue;
    if (folding_.lowered(first.typed).find(folding_.lowered(typed)) == std::string::npos)
      first.typed += " / " + typed;
    pool_.pop_back();
  }
}

// A word that is drawn by chance was not asked for, so it must not spoil a sheet.
void SheetMaker::leave_out_of_pool(std::string_view id) {
  const std::size_t longest =
      shape_ ? straight::longest_line_on(*shape_, request_.directions) : straight::kMostSide;
  const auto leave_out = [&](std::string_view kind, const auto& is_unfit) {
    if (const std::size_t count = std::erase_if(pool_, is_unfit); count > 0) {
      log_warning("{}{}{} leaves out {} {}", harmless(shortened(id)), id.empty() ? "" : ": ",
                  option_name("pick"), counted(count, "word"), kind);
    }
  };
  leave_out("as not only letters", [](const Word& word) { return word.key.empty(); });
  leave_out("as too long for the board",
            [&](const Word& word) { return count_cells(word.key) > longest; });
  leave_out("as offensive",
            [&](const Word& word) { return rules_.hides_offensive && is_offensive(word.key); });
  std::unordered_set<std::string_view> blocked_keys;
  for (std::size_t i = 0; blocked_ != nullptr && i < blocked_->words.size(); ++i)
    blocked_keys.insert(blocked_->words.keys[i]);
  leave_out("as blocked", [&](const Word& word) { return blocked_keys.contains(word.key); });
}

// Floyd's sampling takes no longer for a large pool.
void SheetMaker::choose_words() {
  sheet_.words.clear();
  sheet_.spellings.clear();
  const auto add = [this](const Word& word) {
    sheet_.words.push_back(word.key);
    sheet_.spellings.push_back(word.typed);
  };
  if (!pick_) return void(std::ranges::for_each(pool_, add));
  std::set<std::size_t> chosen;
  for (std::size_t last = pool_.size() - *pick_; last < pool_.size(); ++last) {
    if (!chosen.insert(random_.below(last + 1)).second) chosen.insert(last);
  }
  for (const std::size_t place : chosen) add(pool_[place]);
}

// Zero if it is new, and there are too many.
char SheetMaker::number_of(std::string_view cell) {
  if (cell.size() == 1 && ascii_numbers_[cell[0]] != 0) return ascii_numbers_[cell[0]];
  const std::size_t number =
      cell.size() == 1 ? texts_.size() : std::ranges::find(texts_, cell) - texts_.begin();
  if (number > kMaxLetters) return 0;
  if (number == texts_.size()) texts_.emplace_back(cell);
  if (cell.size() == 1) ascii_numbers_[cell[0]] = static_cast<char>(number);
  return static_cast<char>(number);
}

std::string SheetMaker::numbered(std::string_view key) {
  std::string numbers;
  while (!key.empty()) {
    if (numbers += number_of(take_cell(key)); numbers.back() != 0) continue;
    throw UsageError(
        fmt::format("the words are past the limit of {} distinct letters", kMaxLetters));
  }
  return numbers;
}

// The list's letters serve only if it is in the words' alphabet.
void SheetMaker::choose_filler() {
  request_.filler.clear();
  std::ptrdiff_t excess_of_listed = 0;
  for (const std::string& word : request_.words) request_.filler += word;
  if (rules_.list_letters.empty()) return;
  for (const unsigned char number : request_.filler)
    excess_of_listed += rules_.list_letters.find(texts_[number]) != std::string::npos ? 1 : -1;
  if (excess_of_listed <= 0) return;
  for (std::string_view rest = rules_.list_letters; !rest.empty();)
    request_.filler += number_of(take_cell(rest));
  std::erase(request_.filler, '\0');
}

// A filler of only "a", "t" and "o" would keep spelling "at" and "to". So the packer may fall back
// on letters that no word has: the neighbours of the first letter in its alphabet.
void SheetMaker::add_spare_letters() {
  constexpr std::size_t kSpareLetters = 6;
  const std::size_t enough = texts_.size() + kSpareLetters;
  std::string_view least = *std::min_element(texts_.begin() + 1, texts_.end());
  const char32_t first = take_code_point(least);
  for (const int step : {1, -1}) {
    for (char32_t point = first + step;
         texts_.size() < std::min(enough, kMaxLetters) && is_letter(point) && !is_mark(point);
         point += step) {
      std::string text;
      append_code_point(text, point);
      if (point < 0x80 || folding_.key(text) == text) number_of(text);
    }
  }
}

// In print, ά and α are both Α. Nothing if all the letters look different.
std::optional<generate::BlockedWords> SheetMaker::look_alikes() const {
  generate::BlockedWords::Folding looks{};
  bool has_any = false;
  for (std::size_t number = 1; number < texts_.size(); ++number) {
    const std::string_view look = without_greek_stress(texts_[number]);
    const std::size_t alike =
        look == texts_[number] ? number : std::ranges::find(texts_, look) - texts_.begin();
    looks[number] = static_cast<char>(alike < texts_.size() ? alike : number);
    has_any = has_any || alike != number;
  }
  if (!has_any) return std::nullopt;
  std::vector<std::string> words = request_.words;
  for (std::string& word : words) {
    for (char& letter : word) letter = looks[static_cast<unsigned char>(letter)];
  }
  return generate::BlockedWords(std::move(words), looks);
}

void SheetMaker::prepare_request() {
  texts_.assign(1, ".");
  ascii_numbers_ = {};
  request_.words.clear();
  for (const std::string& word : sheet_.words) request_.words.push_back(numbered(word));
  request_.unique = request_.words;
  request_.secret = numbered(secret_);
  choose_filler();
  add_spare_letters();
  request_.alphabet_size = static_cast<int>(texts_.size()) - 1;
  offensive_lines_ = rules_.hides_offensive ? std::optional(offensive_lines(texts_)) : std::nullopt;
  blocked_words_ =
      blocked_ != nullptr ? std::optional(blocked_in_letters(*blocked_, texts_)) : std::nullopt;
  look_alikes_ = look_alikes();
  request_.look_alikes = look_alikes_ ? &*look_alikes_ : nullptr;
  request_.offensive = offensive_lines_ ? &*offensive_lines_ : nullptr;
  request_.blocked = blocked_words_ ? &*blocked_words_ : nullptr;
}

void SheetMaker::pack() {
  Budget budget(rules_.budget);
  const straight::Status status = shape_ ? packer_.pack(request_, *shape_, budget, random_)
                                         : packer_.pack(request_, budget, random_);
  if (status != straight::Status::kFound) throw UsageError(why_no_sheet(status));
  const GridView board = packer_.board();
  write_letters(board.text, board.stride(), sheet_.size = board.size, texts_, sheet_.board);
  sheet_.paths.resize(sheet_.words.size());
  for (int word = 0; word < std::ssize(sheet_.words); ++word)
    packer_.line_of(word).list_cells(sheet_.paths[word]);
}

std::string SheetMaker::why_no_sheet(straight::Status status) const {
  using enum straight::Status;
  const std::string board = board_of_shape(shape_ ? &*shape_ : nullptr);
  if (status == kWordTooLong) {
    const auto [word, longest] = packer_.misfit();
    return fmt::format("there is no {}: '{}' has {}, and the longest line that it may take has {}",
                       board, shortened(sheet_.spellings[word]),
                       counted(request_.words[word].size(), "letter"), counted(longest, "cell"));
  }
  if (status == kTooManyLetters) {
    return fmt::format("there is no {}: it has too few cells for the words{}", board,
                       secret_.empty() ? "" : " and the secret");
  }
  const std::string trouble =
      status == kNoRoom ? fmt::format("at most {} of the {} fitted at once", packer_.most_placed(),
                                      counted(sheet_.words.size(), "word"))
      : status == kNoRoomForSecret
          ? fmt::format("the words left fewer cells than the secret's {}",
                        counted(request_.secret.size(), "letter"))
          : fmt::format("each attempt spelled a word twice, or a blocked or offensive one{}",
                        secret_.empty() ? "" : ", perhaps within the secret");
  return fmt::format(
      "the budget of steps ran out with no {} found: {}; {}use fewer words, or raise {}", board,
      trouble, shape_ ? "give it more room, " : "", option_name("budget"));
}

// Another filler alone would not make it another puzzle.
bool SheetMaker::is_new() {
  std::uint64_t layout = 0;
  for (std::size_t i = 0; i < sheet_.words.size(); ++i) {
    const std::uint64_t first = offset_of(sheet_.paths[i].front(), sheet_.size);
    const std::uint64_t ends = first << 32 | offset_of(sheet_.paths[i].back(), sheet_.size);
    layout += XXH3_64bits_withSeed(sheet_.words[i].data(), sheet_.words[i].size(), ends);
  }
  return seen_.insert(layout).second &&
         seen_.insert(XXH3_64bits(sheet_.board.data(), sheet_.board.size())).second;
}

void SheetMaker::make_next() {
  constexpr int kMostRepeats = 1000;
  for (int repeats = 0; repeats < kMostRepeats; ++repeats) {
    // Unless they are drawn, all of a record's sheets have the words of its first.
    if (pick_ || seen_.empty()) {
      choose_words();
      prepare_request();
    }
    pack();
    if (is_new()) return;
  }
  throw UsageError("count", fmt::format("{} sheets in a row were like earlier ones; give more room",
                                        kMostRepeats));
}

}  // namespace gridwalk::search
