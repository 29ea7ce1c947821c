// Reads a list that a user wrote and means whole: words to find, pack, plant, hide or block. An
// entry is a line, or an item between commas, semicolons or tabs, unless a header names the column
// of words. Entries keep their order, case and spelling, in NFC. All throw UsageError.
#include <algorithm>

#include "core/limits.h"
#include "core/stop_token.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/records/lists/list_lines.h"

namespace gridwalk {
namespace {

void add_items(std::string_view text, std::vector<std::string>& entries) {
  while (!(text = trim_list_line(text)).empty()) {
    const std::size_t quoted = text.starts_with('"') ? text.find('"', 1) + 1 : 0;
    const std::size_t end = std::min(text.find_first_of(",;\t\n", quoted), text.size());
    std::string item = with_plain_blanks(text.substr(0, end));
    if (quoted > 0 && item.ends_with('"')) item = without_blanks(item.substr(1, item.size() - 2));
    if (!item.empty()) entries.push_back(std::move(item));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

// As a word to find or pack, a title would show.
void skip_header(ListLines& lines, bool are_shown) {
  TextStream& text = lines.text();
  const Pattern title(
      "^[^\n,;]*[^\n,; ] [^\n\r,; ][^\n,;]*[,;\r]*\n([,; \t\r]*\n)+[^\n]+\n[^\r\n,;]");
  if (are_shown && title.is_in(lines.top())) {
    throw UsageError(
        fmt::format("{}: line {} may be a title or an entry. Start a title with #, or "
                    "remove the blank line under an entry",
                    text.name(), text.line_number()));
  }
  const std::size_t end = Pattern("^\"?([Ww]ords?|WORDS?)\"?[,; \t\r]*(\n|$)").end_in(lines.top());
  if (end > 0 && (!are_shown || has_letter(lines.top().substr(end)))) text.discard_line();
  lines.find_numbers();
}

void add_line(std::string_view line, std::vector<std::string>& entries) {
  const bool is_rule = line.size() >= 3 && line.find_first_not_of("-=_*") == std::string_view::npos;
  if (line.starts_with('#') || is_rule) return;
  for (const std::string_view bullet : {"- ", "* ", "• "}) {
    if (line.starts_with(bullet)) line.remove_prefix(bullet.size());
  }
  const auto first = std::ssize(entries);
  add_items(line.substr(0, line.find(" # ")), entries);
  // A number beside a word is its rank or count.
  const auto is_number = [](const std::string& item) {
    return item.find_first_not_of("0123456789.") == std::string::npos;
  };
  if (std::ranges::count_if(entries.begin() + first, entries.end(), has_letter) == 1)
    entries.erase(std::remove_if(entries.begin() + first, entries.end(), is_number), entries.end());
}

// As in "cat 512". In only some entries, a number is a part of them.
void cut_off_counts(std::vector<std::string>& entries) {
  const auto has_count = [](std::string_view entry) {
    const std::size_t blank = entry.find_last_not_of("0123456789.");
    return blank < entry.size() - 1 && entry[blank] == ' ';
  };
  if (entries.size() < 2 || !std::ranges::all_of(entries, has_count)) return;
  for (std::string& entry : entries) entry = without_blanks(entry.substr(0, entry.rfind(' ')));
}

std::vector<std::string> entries_of(const ListSource& source,
                                    const std::optional<std::string>& column, bool are_shown) try {
  ListLines lines(source);
  lines.find_column(column);
  if (lines.are_plain()) skip_header(lines, are_shown);
  if (!lines.doubt().empty()) {
    throw UsageError(fmt::format("{} {}; use that name for the words{}", source.name, lines.doubt(),
                                 are_shown ? ", or give " + option_name("word_column") : ""));
  }
  std::vector<std::string> entries;
  for (std::size_t bytes = 0; const auto line = lines.next(kMaxListedBytes);) {
    check_for_stop_sometimes(entries.size());
    if ((bytes += line->size()) >= kMaxListedBytes || entries.size() >= kMaxListedWords) {
      throw UsageError(fmt::format("{} is past the limit of {} words or {} MiB", source.name,
                                   kMaxListedWords, kMaxListedBytes >> 20));
    }
    if (lines.are_plain()) {
      add_line(trim_list_line(*line), entries);
    } else if (lines.are_words() || !is_missing_value(*line)) {
      entries.push_back(lines.are_words() ? std::string(*line) : with_plain_blanks(*line));
    }
  }
  if (lines.are_plain()) cut_off_counts(entries);
  std::erase(entries, "");
  const Pattern has_gap(" (-+|–|—|=| ) ");
  for (std::string& entry : entries) {
    entry = to_nfc(entry);
    if (!lines.are_plain() || entry.find(' ') > entry.size() || !has_gap.is_in(entry)) continue;
    throw UsageError(
        fmt::format("{}: {} may be one entry, several, or one with a note. Put commas between "
                    "entries, and # before a note",
                    source.name, excerpt(entry)));
  }
  return entries;
} catch (const IoError& error) {
  throw UsageError(error.what());  // nothing has started yet
}

bool is_all_letters(std::string_view word) {
  while (!word.empty()) {
    if (!is_letter(take_code_point(word))) return false;
  }
  return true;
}

}  // namespace

std::vector<std::string> read_entries(const ListSource& source,
                                      const std::optional<std::string>& column) {
  return blaming(source.option, [&] {
    std::vector<std::string> entries = entries_of(source, column, /*are_shown=*/true);
    if (entries.empty()) throw UsageError(source.name + " has no word");
    return entries;
  });
}

std::vector<std::string> read_unwanted_entries(const ListSource& source) {
  std::vector<std::string> words;
  std::vector<std::string> others;
  const auto read = [&] { return entries_of(source, {}, /*are_shown=*/false); };
  for (std::string& entry : entries_in(blaming(source.option, read), source.option)) {
    const bool has_note = entry.ends_with(')') && entry.find(" (") < entry.size();
    std::string word = without_joiners(has_note ? entry.substr(0, entry.find(" (")) : entry);
    if (word.empty()) continue;
    is_all_letters(word) ? words.push_back(std::move(word)) : others.push_back(std::move(entry));
  }
  if (!others.empty()) {
    const std::string message =
        fmt::format("{}: no board can spell {} of its entries, such as {}, which are not letters",
                    source.name, others.size(), excerpt(others.front()));
    if (words.empty()) throw UsageError(source.option, message);
    log_warning("{}", message);
  }
  return words;
}

std::vector<std::string> entries_in(const std::vector<std::string>& typed,
                                    std::string_view option) {
  std::vector<std::string> entries;
  for (const std::string& value : typed) {
    if (value.empty() || !is_valid_utf8(value))
      throw UsageError(option, "a word is empty, or is not UTF-8");
    add_items(to_nfc(value), entries);
  }
  return entries;
}

}  // namespace gridwalk
