// Finds the words that a model's answer claims, whatever its style of list. A pure function.
#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "core/utf8.h"
#include "engine/puzzles/marking/reply_words.h"
#include "engine/records/record/cells.h"

namespace gridwalk {
namespace {

using Words = std::vector<std::string_view>;

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool has_any_phrase(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases,
                             [text](auto phrase) { return text.find(phrase) != text.npos; });
}

// Whether the text starts with a reason against a word, and not with a word that is rejected.
bool starts_with_objection(std::string_view text) {
  const auto take = [&text](std::string_view start) { return take_start(text, start); };
  return std::ranges::any_of(std::array{"no)", "wrong", "invalid", "cannot ", "can't "}, take) ||
         (take("not ") &&
          std::ranges::any_of(std::array{"on the", "in the", "a ", "valid", "found", "possible",
                                         "adjacent", "traceable", "allowed"},
                              take));
}

// The b of "b) cat", or the iv of "iv. cat".
bool is_list_marker(std::string_view word, std::string_view before, std::string_view after) {
  const bool counts = count_code_points(word) == 1 || (word.size() == 2 && word[0] == word[1]) ||
                      word.find_first_not_of("ivx") == word.npos;
  constexpr std::size_t kDeepestIndent = 16;
  const bool starts_line = before.size() <= kDeepestIndent && after_any(before, " \t*-").empty();
  return counts && (after.starts_with(')') || (after.starts_with(". ") && starts_line));
}

// The "letters" of "4 letters", or the th of "4th".
bool is_unit(std::string_view word, std::string_view before) {
  if (!before.empty() && is_digit(before.back()) && is_one_of(word, {"st", "nd", "rd", "th"}))
    return true;
  if (before.ends_with(' ') || before.ends_with('-')) before.remove_suffix(1);
  return !before.empty() && is_digit(before.back()) &&
         is_one_of(word, {"letter", "letters", "word", "words", "point", "points", "pt", "pts"});
}

// An aside in brackets, such as "(rare)" or "(0, 1)", keeps only its digits. An objection stays.
void blank_asides(std::string& line) {
  bool follows_text = false;
  bool is_aside = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = std::string_view(line).substr(i + 1);
    if (is_aside && line[i] == ')') is_aside = false;
    if (is_aside && !is_digit(line[i])) line[i] = ' ';
    if (line[i] == '(' && !rest.empty())
      is_aside = is_digit(rest[0]) || (follows_text && !starts_with_objection(rest));
    if (std::string_view(",;:[").find(line[i]) != rest.npos) follows_text = false;
    follows_text |= (line[i] >= 'a' && line[i] <= 'z') || (line[i] & 0x80) != 0;
  }
}

// The same line with blanks for markers, units and asides, and a colon for the dash of a label.
std::string without_counting(std::string_view line) {
  std::string text(line);
  for (const std::string_view word : words_in(line)) {
    const std::size_t at = word.data() - line.data();
    const std::string_view before = line.substr(0, at);
    const std::string_view after = line.substr(at + word.size());
    const bool is_counting = is_unit(word, before);
    if (is_counting || is_list_marker(word, before, after))
      std::fill_n(&text[at], word.size(), ' ');
    const bool ends_label = is_counting || (word == "words" && before.ends_with("letter "));
    if (ends_label && after.starts_with(" - ")) text[at + word.size()] = ':';
  }
  blank_asides(text);
  return text;
}

bool is_rule_of_table(std::string_view line) {
  return has_any_phrase(line, {"--"}) && has_any_phrase(line, {"|"}) &&
         after_any(line, "|-: \r").empty();
}

class ListReader {
 public:
  explicit ListReader(const std::function<bool(std::string_view)>& could_be_meant)
      : could_be_meant_(could_be_meant) {}

  ClaimedWords read(std::string_view text) && {
    const bool is_working = has_any_phrase(text, {"let me ", "let's ", "i will ", "i need "});
    while (!text.empty()) {
      const std::string line = without_counting(take_row(text, '\n'));
      if (after_any(line, " \t\r").empty() && has_listed_) is_rejecting_ = false;
      if (is_rule_of_table(text.substr(0, text.find('\n'))) || is_heading(line)) {
        take_label(line);
      } else {
        read_line(line);
      }
    }
    return {{words_.begin(), words_.end()}, is_prose_ || is_working};
  }

 private:
  bool is_heading(std::string_view line) const {
    constexpr std::size_t kMostWords = 10;
    constexpr std::size_t kLatestNoun = 3;  // as in "The common words ..."
    line = after_any(line, " \t");
    const std::size_t colon = line.find(':');
    if (colon != line.npos && !words_in(line.substr(colon)).empty()) return false;
    if (line.starts_with('#') && after_any(line, "#").starts_with(' ')) return true;
    const Words words = words_in(line);
    if (words.size() > kMostWords || line.find(',') != line.npos) return false;
    if (words.size() == 1 && is_one_of(words[0], {"found", "total"}))
      return std::ranges::any_of(line, is_digit);
    const bool is_bold = line.starts_with("**");
    return std::ranges::any_of(
        std::span(words).first(std::min(words.size(), kLatestNoun)), [&](auto word) {
          if (is_one_of(word, {"words", "letter", "letters", "length"}))
            return !could_be_meant_(word) || (is_bold && words.size() > 1);
          return is_bold && is_one_of(word, {"common", "rare", "rarer"}) && !could_be_meant_(word);
        });
  }

  // Where the label starts, in the text before a colon.
  static std::size_t start_of_label(std::string_view before, bool is_first) {
    before = before.substr(0, before.find_last_not_of(" *_") + 1);
    const bool is_key = before.size() > 1 && (before.back() == '"' || before.back() == '\'');
    if (is_key) return before.rfind(before.back(), before.size() - 2) + 1;
    return before.find_last_of(is_first ? ",;" : ",; ") + 1;
  }

  // As in "nest: (0, 0) (0, 1)" or "nest: n-e-s-t".
  static bool is_word_with_path(std::string_view label, std::string_view after) {
    const Words words = words_in(label);
    if (words.size() != 1 ||
        is_one_of(words[0], {"total", "count", "score", "path", "length", "words"}))
      return false;
    after = after_any(after, kOrnaments);
    const Words first = words_in(after.substr(0, after.find_first_of(" -(,")));
    return !after.empty() &&
           (is_digit(after[0]) || (first.size() == 1 && count_code_points(first[0]) == 1));
  }

  void read_line(std::string_view line) {
    has_commas_ = line.find(',') != line.npos;
    bool is_first = true;
    for (std::size_t colon = 0; (colon = line.find(':')) != line.npos; is_first = false) {
      const std::string_view before = line.substr(0, colon);
      line.remove_prefix(colon + 1);
      const bool is_introduction = is_first && after_any(line, " *\r").empty();
      const std::string_view label =
          before.substr(is_introduction ? 0 : start_of_label(before, is_first));
      take_items({before.data(), label.data()});
      is_word_with_path(label, line) ? take_items(label) : take_label(label);
    }
    take_items(line);
    if (!is_first && has_listed_) is_rejecting_ = false;
  }

  void take_label(std::string_view label) {
    const Words words = words_in(label);
    is_rejecting_ =
        (!words.empty() && is_one_of(words[0], {"not", "none", "wrong"})) ||
        has_sign_of_denial(label) ||
        has_any_phrase(label, {"invalid", "incorrect", "impossible", "rejected", "excluded",
                               "discarded", "failed", "not on the", "not in the", "not found",
                               "not valid", "not work", "n't work", "cannot be", "can't be"});
    has_listed_ = false;
  }

  void take_items(std::string_view text) {
    while (!text.empty()) {
      const std::string_view item = text.substr(0, text.find_first_of(",;"));
      text.remove_prefix(std::min(item.size() + 1, text.size()));
      for (const std::string_view word : words_meant_in(item)) {
        has_listed_ = true;
        if (is_rejecting_) continue;
        words_.emplace(word);
        is_prose_ = has_ended_sentence_;
        const std::string_view after(word.data() + word.size(), item.data() + item.size());
        has_ended_sentence_ |=
            !after.empty() && std::string_view(".?!").find(after[0]) != after.npos;
      }
    }
  }

  // An objection takes back the word before it, and "not" the words after it.
  Words words_meant_in(std::string_view item) const {
    const char* const end = item.data() + item.size();
    const Words words = words_in(item);
    Words meant;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string_view word = words[i];
      const std::string_view with_gap(word.data(),
                                      i + 1 < words.size() ? words[i + 1].data() : end);
      const std::string_view gap(i == 0 ? item.data() : words[i - 1].data() + words[i - 1].size(),
                                 word.data());
      const bool follows_is = i > 1 && words[i - 1] == "is";
      if ((follows_is || (i > 0 && has_any_phrase(gap, {"(", "-", "–", "—"}))) &&
          starts_with_objection({word.data(), end})) {
        meant.resize(meant.size() - std::min<std::size_t>(meant.size(), follows_is ? 2 : 1));
        break;
      }
      if (word == "and" && has_commas_ && i + 2 == words.size() && i < 2) continue;
      const bool follows_but =
          i > 0 && words[i - 1] == "but" && (has_commas_ || !could_be_meant_("but"));
      const bool starts_item = i == 0 && (has_commas_ || !could_be_meant_("not"));
      if (word == "not" && i + 1 < words.size() &&
          (gap.ends_with('(') || follows_but || starts_item)) {
        if (follows_but && !meant.empty()) meant.pop_back();
        break;
      }
      if (!has_sign_of_denial(with_gap)) meant.push_back(word);
    }
    return words.empty() || !has_sign_of_denial({item.data(), words[0].data()}) ? meant : Words();
  }

  const std::function<bool(std::string_view)>& could_be_meant_;
  std::set<std::string> words_;
  bool is_prose_ = false;
  bool has_ended_sentence_ = false;
  bool has_commas_ = false;    // the line
  bool is_rejecting_ = false;  // the last label was one such as "Not on the board:"
  bool has_listed_ = false;    // a word has followed it
};

}  // namespace

ClaimedWords claimed_words(std::string_view text,
                           const std::function<bool(std::string_view)>& could_be_meant) {
  return ListReader(could_be_meant).read(text);
}

}  // namespace gridwalk
