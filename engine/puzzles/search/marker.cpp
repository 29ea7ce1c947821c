// Marks a reply to a Word Search prompt: right or wrong.
#include <fmt/format.h>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/records/record/cells.h"

namespace gridwalk::search {
namespace {

// Of one word, or of one sentence that says no more than that word does.
std::optional<bool> verdict_in(std::string_view text) {
  text = without_ornaments(text);
  const std::vector<std::string_view> words = words_in(text);
  if (words.empty() || text.find('?') != text.npos || has_sign_of_denial(text)) return std::nullopt;
  const std::string_view before(text.data(), words[0].data());
  const std::string_view after = text.substr(before.size() + words[0].size());
  if (before.find_first_of("!~") != before.npos) return std::nullopt;
  const bool is_true = is_one_of(words[0], {"true", "yes"});
  if (!is_true && !is_one_of(words[0], {"false", "no"})) return std::nullopt;
  if (words.size() == 1) return is_true;
  const bool gives_reason = is_one_of(words[1], {"because", "since"});
  const bool is_aside =
      after_any(after, "* ").find_first_of(",(") == 0 &&
      !has_any_word(after, {"or", "but", "maybe", "wait", "actually", "unless", "if"}) &&
      !(is_true ? has_any_word(after, {"no", "not", "t", "cannot"}) : has_any_word(after, {"yes"}));
  const bool is_contradicted = has_any_word(after, {is_true ? "false" : "true"});
  if (after.find_first_of(".\n") != after.npos || is_contradicted || !(gives_reason || is_aside))
    return std::nullopt;
  return is_true;
}

// One that is off every board stays so.
std::vector<int> numbers_in(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<int> numbers;
  for (std::size_t at = 0; (at = text.find_first_of(kDigits, at)) != text.npos;) {
    const std::string_view digits = text.substr(at, text.find_first_not_of(kDigits, at) - at);
    const bool is_negative =
        at > 0 && text[at - 1] == '-' && (at == 1 || kDigits.find(text[at - 2]) == text.npos);
    numbers.push_back(is_negative ? -1 : parse_number<int>(digits).value_or(kMaxSide));
    at += digits.size();
  }
  return numbers;
}

// Outside tags, cells among other words may be a draft.
bool is_only_a_path(const GivenAnswer& given) {
  if (has_sign_of_denial(given.text)) return false;
  const std::vector<std::string_view> words = words_in(given.text);
  if (given.is_tagged && !given.is_doubtful) {
    const std::string_view start =
        std::string_view(given.text).substr(0, given.text.find_first_of("0123456789"));
    return !has_any_word(start, {"no"}) &&
           !has_any_word(given.text, {"false", "not", "wrong", "invalid"});
  }
  return std::ranges::all_of(words, [](std::string_view word) {
    return count_code_points(word) == 1 ||
           is_one_of(word, {"true", "yes", "the", "path", "is", "to", "row", "col", "column"});
  });
}

// Where the cells are in brackets or a line each, any other numbers only count the steps.
std::optional<CellPath> path_in(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t start = 0; (start = text.find_first_of("([", start)) != text.npos;) {
    const std::size_t end = std::min(text.find_first_of("()[]", ++start), text.size());
    if (end < text.size() && (text[end] == '(' || text[end] == '[')) continue;
    const std::vector<int> inside = numbers_in(text.substr(start, end - start));
    if (inside.size() > 1) numbers.insert(numbers.end(), inside.begin(), inside.end());
  }
  for (std::string_view lines = numbers.empty() ? text : ""; !lines.empty();) {
    const std::vector<int> on_line = numbers_in(take_row(lines, '\n'));
    numbers.insert(numbers.end(), on_line.begin() + (on_line.size() == 3 ? 1 : 0), on_line.end());
  }
  if (numbers.empty() || numbers.size() % 2 != 0) return std::nullopt;
  CellPath path;
  for (std::size_t i = 0; i < numbers.size(); i += 2) path.push_back({numbers[i], numbers[i + 1]});
  return path;
}

Mark mark_of_verdict(bool said, bool found) {
  const std::string answer = fmt::to_string(said);
  if (said == found) return Mark::right(answer);
  return {0, answer, found ? "the word is in the grid" : "the word is not in the grid"};
}

Mark mark_path(const PromptRecord& prompt, bool found) {
  const std::string board = prompt.metadata()["board"].rows().value_or("");
  const std::string word = prompt.metadata()["word"].text();
  if (!prompt.metadata()["word"].is_filled()) return Mark::lacking("word");
  std::vector<std::string_view> cells;
  Size size;
  for (std::string_view rest = is_valid_utf8(board) ? board : std::string_view(); !rest.empty();
       ++size.rows) {
    for (std::string_view row = take_row(rest); !row.empty();) cells.push_back(take_cell(row));
    if (size.rows == 0) size.cols = static_cast<int>(cells.size());
  }
  if (cells.empty() || cells.size() != size.cells()) return Mark::lacking("board");
  const Neighbours neighbours =
      prompt.option("neighbours") == "8" ? Neighbours::kEight : Neighbours::kFour;
  const std::optional<Directions> straight = directions_named(prompt.option("directions"));

  const auto mark_of = [&](const GivenAnswer& given) -> std::optional<Mark> {
    const std::optional<CellPath> path = is_only_a_path(given) ? path_in(given.text) : std::nullopt;
    if (!path) {
      const std::optional<bool> said = verdict_in(given.text);
      return said == false ? std::optional(mark_of_verdict(false, found)) : std::nullopt;
    }
    std::string fault =
        straight ? line_fault(*path, size, *straight) : path_fault(*path, size, neighbours);
    std::string spelled;
    for (const auto [row, col] : *path) {
      if (fault.empty()) spelled += cells[static_cast<std::size_t>(row) * size.cols + col];
    }
    if (fault.empty() && spelled == word) return Mark::right(path_as_answer(*path));
    return Mark{0, path_as_answer(*path),
                "the path " + (fault.empty() ? "does not spell the word" : fault)};
  };
  return mark_final_answer(prompt, word.size() * sizeof "(0, 0)", "a path or false", mark_of);
}

}  // namespace

Mark Puzzle::mark(const PromptRecord& prompt) {
  const std::optional<bool> found = prompt.metadata()["found"].boolean();
  if (!found) return Mark::lacking("found");
  if (prompt.option("ask") == "path") return mark_path(prompt, *found);
  return mark_final_answer(prompt, 1, "true or false", [&](const GivenAnswer& given) {
    const std::optional<bool> said = verdict_in(given.text);
    return said ? std::optional(mark_of_verdict(*said, *found)) : std::nullopt;
  });
}

}  // namespace gridwalk::search
