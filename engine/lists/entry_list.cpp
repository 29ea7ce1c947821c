#include "engine/lists/entry_list.h"

#include <algorithm>

#include "core/limits.h"
#include "core/stop_check.h"
#include "core/utf8.h"
#include "engine/base/csv_fields.h"
#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/lists/list_layout.h"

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

// Skips a header that names no column of words: "word" alone, R's or pandas' own, or any name
// above row numbers. Returns whether the rows are numbered.
bool skip_plain_header(TextStream& text) {
  const Pattern numbered("^\"?[01]\"?[.):,; \t][^\n]*[^-0-9.,; \t\r\n\"]");
  std::string_view top = top_of_list(text);
  const std::string first = to_lower(trim_list_line(top.substr(0, top.find('\n'))));
  const std::string_view below = top.substr(std::min(top.find('\n'), top.size() - 1) + 1);
  if (numbered.is_in(top)) return true;
  const bool is_above_numbers =
      numbered.is_in(below) && Pattern("^[^\n]*(\n*$|\n\"?[12])").is_in(below);
  const bool is_name =
      Pattern("^(\"\",)?(\"?(words?|v1|0)\"?|\"x\")$").is_in(first) && has_letter(below);
  if (is_above_numbers && !is_name && first.find_first_of(",;\t") != std::string::npos) {
    throw UsageError(fmt::format("{} has the header {}; name the column of words with {}",
                                 text.name(), excerpt(first), option_name("word_column")));
  }
  if (!is_name && !is_above_numbers) return false;
  log_info("{}: line {} is a header", text.name(), text.line_number());
  text.discard_line();
  return numbered.is_in(top_of_list(text));
}

// As a word to find or pack, a title would show.
void refuse_title(TextStream& text) {
  const Pattern title(
      "^[^\n,;]*[^\n,; ] [^\n\r,; ][^\n,;]*[,;\r]*\n([,; \t\r]*\n)+[^\n]+\n[^\r\n,;]");
  if (!title.is_in(top_of_list(text))) return;
  throw UsageError(
      fmt::format("{}: line {} may be a title or an entry. Start a title with #, or "
                  "remove the blank line under an entry",
                  text.name(), text.line_number()));
}

void add_line(std::string_view line, bool is_numbered, std::vector<std::string>& entries) {
  const bool is_rule = line.size() >= 3 && line.find_first_not_of("-=_*") == std::string_view::npos;
  if (line.starts_with('#') || line.starts_with("```") || is_rule) return;
  const std::size_t number = is_numbered ? line.find_first_not_of("\"0123456789") : 0;
  if (number > 0 && number < line.size() && line.find_first_of("0123456789") < number)
    line.remove_prefix(std::min(line.find_first_not_of(".):", number), line.size()));
  for (const std::string_view bullet : {"- ", "* ", "• "}) {
    if (line.starts_with(bullet)) line.remove_prefix(bullet.size());
  }
  const auto first = std::ssize(entries);
  add_items(line, entries);
  // A number beside a word is its rank or count.
  const auto is_number = [](const std::string& item) {
    return item.find_first_not_of("0123456789.") == std::string::npos;
  };
  if (has_letter(line))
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

void add_lines(TextStream& text, const ListLayout& layout, std::vector<std::string>& entries) {
  const bool is_numbered = layout.delimiter == 0 && skip_plain_header(text);
  std::vector<CsvField> cells;
  std::string storage;
  for (std::size_t bytes = 0; const auto line = text.line_at(0, kMaxListedBytes);) {
    check_for_stop_sometimes(text.line_number());
    text.require_valid(line->text, text.line_number());
    if ((bytes += line->next) > kMaxListedBytes || entries.size() > kMaxListedWords) {
      throw UsageError(fmt::format("{} is past the limit of {} words or {} MiB", text.name(),
                                   kMaxListedWords, kMaxListedBytes >> 20));
    }
    if (layout.delimiter == 0) {
      add_line(trim_list_line(line->text), is_numbered, entries);
    } else if (!line->text.starts_with("# ") && !line->text.starts_with("```")) {
      if (split_csv(line->text, layout.delimiter, cells) != CsvSplit::kWhole) {
        throw UsageError(fmt::format("{}: line {} has a quote that does not close its cell",
                                     text.name(), text.line_number()));
      }
      if (layout.column < cells.size() && !is_missing_value(cells[layout.column].text))
        entries.push_back(with_plain_blanks(cells[layout.column].value(storage)));
    }
    text.consume(line->next, 1);
  }
  if (layout.delimiter == 0 && !layout.json_words) cut_off_counts(entries);
}

std::vector<std::string> entries_of(const ListSource& source,
                                    const std::optional<std::string>& column, bool are_shown) try {
  source.check_column(column);
  std::vector<std::string> entries;
  if (source.words) {
    entries.assign(source.words->begin(), source.words->end());
  } else {
    TextStream text(source);
    const ListLayout layout = read_list_layout(text, column);
    for (std::size_t i = 0; layout.json_words && i < layout.json_words->size(); ++i)
      entries.emplace_back((*layout.json_words)[i]);
    if (are_shown && layout.delimiter == 0) refuse_title(text);
    add_lines(text, layout, entries);
  }
  std::erase(entries, "");
  for (std::string& entry : entries) entry = to_nfc(entry);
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
  std::vector<std::string> entries = entries_of(source, column, /*are_shown=*/true);
  if (entries.empty()) throw UsageError(source.name + " has no word");
  return entries;
}

std::vector<std::string> read_unwanted_entries(const ListSource& source) {
  std::vector<std::string> words;
  std::vector<std::string> others;
  for (std::string& entry : entries_of(source, {}, /*are_shown=*/false)) {
    std::string word = without_joiners(entry);
    if (word.empty()) continue;
    is_all_letters(word) ? words.push_back(std::move(word)) : others.push_back(std::move(entry));
  }
  if (!others.empty()) {
    const std::string message =
        fmt::format("{}: no board can spell {} of its entries, such as {}, which are not letters",
                    source.name, others.size(), excerpt(others.front()));
    if (words.empty()) throw UsageError(message);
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
