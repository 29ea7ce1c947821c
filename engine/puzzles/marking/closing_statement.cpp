// Finds an answer that a model states in words, and tells when it takes one back. It knows the
// usual English phrases. Pure functions, in time that is linear in the text.
#include "engine/base/unicode.h"
#include "engine/puzzles/marking/reply_words.h"

namespace gridwalk {
namespace {

// What follows the last of the `stops`, or as much of it as can matter.
std::string_view since_last(std::string_view stops, std::string_view text) {
  constexpr std::size_t kEnough = 120;
  text.remove_prefix(text.size() - std::min(text.size(), kEnough));
  while (!text.empty() && (text.front() & 0xc0) == 0x80) text.remove_prefix(1);
  return text.substr(text.find_last_of(stops) + 1);
}

std::string_view last_clause(std::string_view text) { return since_last(".,;:!?\n", text); }

bool has_second_thoughts(std::string_view text) {
  return text.find('?') != text.npos ||
         has_any_word(text, {"wait", "but", "however", "actually", "hmm", "maybe", "perhaps",
                             "wrong", "incorrect", "mistake", "correction", "check", "reconsider",
                             "not", "true", "false"});
}

// A whole sentence that changes nothing, as "Let me know if you want the paths!" is.
bool is_remark(std::string_view line) {
  line = after_any(without_blanks(line), "*_ ");
  const std::vector<std::string_view> words = words_in(line);
  const bool is_list = 2 * std::ranges::count(line, ',') >= std::ssize(words);
  return words.size() > 2 && !is_list && line[0] >= 'A' && line[0] <= 'Z' &&
         (line.ends_with('.') || line.ends_with('!')) && !has_second_thoughts(line) &&
         has_any_word(line, {"the", "is", "are", "was", "were", "this", "it", "i", "me", "you"});
}

std::string_view without_remarks(std::string_view text) {
  for (;;) {
    text = without_blanks(text);
    const std::size_t end = text.rfind('\n');
    if (end == text.npos || !is_remark(text.substr(end))) return text;
    text = text.substr(0, end);
  }
}

std::optional<Statement> closing_box(std::string_view text) {
  constexpr std::string_view kBox = "\\boxed{";
  const std::size_t start = text.rfind(kBox);
  if (start == text.npos || denies_what_follows(text.substr(0, start))) return std::nullopt;
  const auto inside = within_braces(text.substr(start + kBox.size()));
  if (!inside) return std::nullopt;
  const std::string after =
      without_markup(without_remarks(text.substr(start + kBox.size() + inside->size())));
  const auto changes_nothing = [](std::string_view word) {
    return is_one_of(word, {"is", "the", "my", "final", "answer", "i", "hope", "it", "correct"});
  };
  if (has_second_thoughts(after) || !std::ranges::all_of(words_in(after), changes_nothing))
    return std::nullopt;
  return Statement{*inside};
}

// Of the text round the word "answer", which a list of words may have too.
std::optional<Statement> statement_at(std::string_view before, std::string_view after) {
  const std::string_view clause = last_clause(before);
  const bool starts_paragraph =
      clause == "**" && (before.size() == 2 || before.ends_with("\n\n**"));
  const bool is_heading = (after_any(clause, " ").starts_with('#') || starts_paragraph ||
                           equals_in_any_case(without_ornaments(clause), "final")) &&
                          take_start(after, "\n", "* \r");
  const bool is_key = clause.ends_with('"') && take_start(after, "\":", " ");
  const bool is_marked = is_heading || is_key || take_start(after, ":", "*_'} ");
  if (!is_marked && !take_start(after, " is ", "*") && !take_start(after, " is:", "*") &&
      !take_start(after, " is\n", "*")) {
    return std::nullopt;
  }
  if (denies_what_follows(before)) return std::nullopt;
  // In JSON, a value that is no list ends where the next key starts.
  if (is_key && !after_any(after, " \n").starts_with('['))
    after = after.substr(0, std::min(after.find(", \""), after.find(",\n")));
  const auto leads_in = [](std::string_view word) {
    return is_one_of(word, {"final", "my", "the", "so", "correct", "corrected", "revised", "text"});
  };
  return Statement{without_remarks(after),
                   is_marked && std::ranges::all_of(words_in(clause), leads_in)};
}

// Where the last of the `words` that `fits` is, in any case.
template <typename Fits>
std::optional<Statement> last_of(std::initializer_list<std::string_view> words,
                                 std::string_view text, const Fits& fits) {
  for (std::size_t at = text.size(); at-- > 0;) {
    for (const std::string_view word : words) {
      std::string_view after = text.substr(at);
      if (ascii_lower(text[at]) != word[0] || !take_start(after, word)) continue;
      if (const std::optional<Statement> statement = fits(text.substr(0, at), after))
        return statement;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Statement> closing_statement(std::string_view text) {
  if (const auto boxed = closing_box(text)) return boxed;
  return last_of({"answer"}, text, statement_at);
}

std::optional<Statement> afterthought(std::string_view text) {
  return last_of({"it is ", "it's ", "correction:"}, text, [](auto before, auto after) {
    return denies_what_follows(before) ? std::nullopt : std::optional(Statement{after, false});
  });
}

bool denies_what_follows(std::string_view before) {
  const std::vector<std::string_view> sentence = words_in(since_last(".!?\n", before));
  if (!sentence.empty() && is_one_of(sentence[0], {"if", "unless", "suppose", "maybe", "perhaps"}))
    return true;
  std::vector<std::string_view> words = words_in(last_clause(before));
  const std::size_t all = words.size();
  while (!words.empty() &&
         is_one_of(words.back(), {"the", "that", "it", "s", "is", "be", "my", "final", "answer",
                                  "of", "think", "believe", "say", "sure", "mean"})) {
    words.pop_back();
  }
  if (words.empty()) return false;
  // In "No, it can't <answer>", the sentence is over.
  if (is_one_of(words.back(), {"t", "cannot"}))
    return words.size() < all || (all > 1 && is_one_of(words[all - 2], {"isn", "wasn"}));
  return is_one_of(words.back(), {"not", "never", "nor", "than", "instead", "doubt", "unlikely",
                                  "wrong", "incorrect", "if", "whether"});
}

bool denies_what_precedes(std::string_view after) {
  const auto take_any = [&after](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](auto word) { return take_start(after, word, " *`"); });
  };
  return take_any({"is ", "was ", "would be "}) && take_any({"wrong", "incorrect", "not "});
}

}  // namespace gridwalk
