// Tells the forms apart, and a title from the records after it. docs/input.md gives the rules.
#include <fmt/format.h>

#include <array>
#include <string>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/records/detect/form_rules.h"
#include "engine/records/detect/line_survey.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

// What the top of a file seems to be, when that is something gridwalk does not read.
struct LookAlike {
  const char* pattern;  // of a line and the next, joined by a line feed
  std::string_view advice;
  bool may_be_title = true;
};

constexpr std::array<LookAlike, 7> kLookAlikes = {{
    {"^P[1-6]( [0-9 ]+)?\n", "starts a PBM or other image; keep only its rows of pixels"},
    {"^\\{[ \n]*\\{|\\[] ?\\[]|[]>a-z] ?= ?\\{",
     "is Java or C; keep only the list, and write its braces as [ and ]"},
    {"array\\(|^\\([('0-9]|(^|\\[)[0-9]\\.[0-9e+]*[ ,;\t]|\\[('.'|[0-9]) ['0-9]",
     "is from numpy or Python; save it as JSON: commas, square brackets and no decimals"},
    {"^[0-9]+ ?([xX*]|×|by) ?[0-9]+\n|^[0-9][0-9]?\n[^0-9]", "is a size header; write ROWS COLS"},
    {"^[,;]0[,;]1|^(0[,; \t]+1|1[,; \t]+2[,; \t]+3)[0-9,; \t]*\n.*[a-zA-Z]|"
     "^\"?[01]\"?[,;: \t.]+[^0-9]+\n\"?[12]\"?[,;: \t.]",
     "is a header or index that numbers the columns or rows; save the grid without them"},
    {"^[^\n[{]*([^0-9,;: \t\n]{3}[-,;:=( \t]+[0-9.)]+\n|[^ \n]/[^,;: \t/\n]+[,;: \t]+[^,;: "
     "\t/\n]{2})|"
     "^[0-9]+[.:)]?[,; \t]+[^0-9,; \t\n]{3}|^[a-zA-Z]{9,}[,;:\t] ?[^\n]{1,8}\n",
     "has a number or a word beside the board; name the columns in a CSV header, as board,score",
     false},
    {"^[^\n[{]*[a-zA-Z] ?[-|+\\] ?[a-zA-Z]",
     "has punctuation, which is a cell; separate rows with / and cells with blanks", false},
}};

// What to say of a line, given the one below it, if any; or nothing. A title is taken for less.
std::string look_alike_of(const SurveyedLine& line, const SurveyedLine* below, bool is_title) {
  // Most files start with letters alone or with real JSON, and need not pay for the patterns.
  const bool is_mixed =
      line.kind == LineKind::kOther || (line.kind == LineKind::kSlashed && line.pieces > 1);
  const bool is_json = line.kind == LineKind::kJson && line.text.find('"') != std::string::npos;
  if ((is_json && line.text.find('{', 1) > line.text.find('"')) ||
      (!is_mixed && line.text.find_first_of("0123456789{('-|+\\:") == std::string::npos))
    return {};
  const std::string text = line.text + '\n' + (below != nullptr ? below->text : "");
  for (const auto& [pattern, advice, may_be_title] : kLookAlikes) {
    if ((may_be_title || !is_title) && Pattern(pattern).is_in(text))
      return fmt::format("line {} {}", line.number, advice);
  }
  return {};
}

// Whatever stands above the first JSON record or the header is a title, even "Words".
FormVerdict find_requests(LineSurvey& survey, const TextStream& text, const RequestKeys& keys) {
  for (std::size_t index = 0; const SurveyedLine* line = survey.line(index); ++index) {
    const std::string_view start = without_blanks(line->text);
    if (start.starts_with('{') || (start.starts_with('[') && !line->is_bracketed_remark))
      return {InputForm::kJson, index};
    // Far down, one name alone is more likely a word of a list.
    if (line->kind != LineKind::kCsvHeader || (line->pieces == 1 && index > 3)) continue;
    const SurveyedLine* next = line->pieces == 1 ? survey.line(index + 1) : nullptr;
    if (next == nullptr || next->kind != LineKind::kCsvHeader || next->pieces == 1)
      return {InputForm::kCsv, index};
  }
  if (survey.line(0) == nullptr) return {InputForm::kJson};
  text.require_valid(survey.line(0)->text, survey.line(0)->number);
  throw UsageError(
      fmt::format("{} has no JSON record, nor a CSV header with a column such as id or {}{}",
                  text.name(), keys.own.front(), keys.advice));
}

std::string describe_layout(const FileLayout& layout) {
  if (layout.form == InputForm::kLines) return "lines (a board a line)";
  if (layout.form == InputForm::kGrid) return "grid (a row a line)";
  if (layout.form == InputForm::kJson) return "json";
  const char at = layout.columns.delimiter;
  return fmt::format("csv (split at {})", at == ',' ? "commas" : at == ';' ? "semicolons" : "tabs");
}

// Why the file cannot be read, or nothing.
std::string objection_to(const FormVerdict& verdict, const SurveyedLine& first) {
  if (verdict.form == InputForm::kCsv && first.kind != LineKind::kCsvHeader) {
    return "has no CSV header with a board column; name the column with " +
           option_name("board_column");
  }
  if (verdict.ambiguity.empty()) return {};
  return fmt::format("is ambiguous at line {}: {}. Say which with {} ROWSxCOLS or {} lines|grid",
                     first.number, verdict.ambiguity, option_name("size"),
                     option_name("input_format"));
}

// Throws UsageError where the line would be solved, since a word search may have any cell.
std::string first_look_alike(LineSurvey& survey, const FormVerdict& verdict,
                             const FileLayout& layout) {
  const RowSyntax& syntax = survey.syntax();
  for (std::size_t index = 0; index <= verdict.first; ++index) {
    const SurveyedLine& line = *survey.line(index);
    const bool is_early = index < verdict.first;
    if (line.kind == LineKind::kCsvHeader ||
        (syntax.has_symbols() && line.kind != LineKind::kJson && line.is_plausible()))
      continue;
    // A board on a line of its own is answered without waiting for the next.
    const bool waits = is_early || verdict.form == InputForm::kGrid;
    std::string advice = look_alike_of(line, waits ? survey.line_in_block(index + 1) : nullptr,
                                       is_early && line.may_be_title);
    if (advice.empty()) continue;
    const bool is_solved = !is_early && syntax.cells().has_words && line.kind != LineKind::kJson &&
                           line.kind != LineKind::kSlashed;
    if (!is_solved || survey.options().form != InputForm::kAuto || layout.size) return advice;
    throw UsageError(fmt::format("{}: {}. If it is a board as it stands, give {} grid or lines",
                                 layout.name, advice, option_name("input_format")));
  }
  return {};
}

void skip_title(TextStream& text, LineSurvey& survey, const FormVerdict& verdict) {
  const InputOptions& options = survey.options();
  std::size_t index = 0;
  for (; index < verdict.first && (options.requests || survey.line(index)->may_be_title); ++index) {
    text.require_valid(survey.line(index)->text, survey.line(index)->number);
    if (options.quiet) continue;
    log_warning("{}: skipping line {} as a title: {}", text.name(), survey.line(index)->number,
                excerpt(survey.line(index)->text));
  }
  if (index == verdict.first && verdict.size_line) ++index;
  const SurveyedLine& first_kept = *survey.line(index);
  text.consume(first_kept.start, first_kept.number - text.line_number());
}

void require_named_columns(const FileLayout& layout, const InputOptions& options) {
  const auto require = [&](std::size_t column, std::string_view option, const std::string& name) {
    if (column != CsvColumns::kAbsent) return;
    throw UsageError(option, layout.name + " has no column " + excerpt(name));
  };
  if (options.word_column != InputOptions{}.word_column) {
    require(layout.columns.word, "word_column", options.word_column);
  }
  for (std::size_t i = 0; i < layout.columns.kept.size(); ++i) {
    require(layout.columns.kept[i], options.keep[i].option, options.keep[i].name);
  }
}

}  // namespace

FileLayout detect_layout(TextStream& text, const InputOptions& options) {
  LineSurvey survey(text, options);
  const RowSyntax& syntax = survey.syntax();
  const FormVerdict verdict =
      options.requests ? find_requests(survey, text, *options.requests) : find_form(survey);

  FileLayout layout;
  layout.name = text.name();
  layout.form = verdict.form;
  if (options.quiet) layout.doubts_warned = ~0U;
  layout.size = verdict.size_line ? verdict.size_line : options.size;
  if (const SurveyedLine* first = survey.line(verdict.first)) {
    const std::string look_alike =
        options.requests ? "" : first_look_alike(survey, verdict, layout);
    if (const std::string objection = objection_to(verdict, *first); !objection.empty()) {
      text.require_valid(first->text, first->number);
      // The lines that would have settled it may be the ones that are lost.
      while (survey.met_damage() && text.extend()) continue;
      throw UsageError(text.name() + " " + objection +
                       (look_alike.empty() ? "" : ". Its " + look_alike));
    }
    if (!look_alike.empty() && !options.quiet) log_warning("{}: {}", text.name(), look_alike);
    layout.first_line = first->number;
    if (layout.form == InputForm::kCsv) {
      const std::string_view header = text.line_at(first->start, SIZE_MAX)->text;
      text.require_valid(header, first->number);
      layout.header = syntax.trim(header);
      layout.columns = read_csv_header(header, options).value_or(CsvColumns{});
      require_named_columns(layout, options);
    }
    if (layout.form == InputForm::kGrid && verdict.first == 0 && !layout.size &&
        !syntax.two_numbers(first->text) && syntax.may_be_row(survey.top_comment(), first->text)) {
      throw UsageError(text.name() + ": " + may_be_comment_or_row(first->number - 1));
    }
    skip_title(text, survey, verdict);
  }

  if (options.quiet) return layout;
  if (!verdict.doubt.empty()) log_warning("{}: {}", text.name(), verdict.doubt);
  log_at(options.is_one_of_many ? LogLevel::kDebug : LogLevel::kInfo, "reading {} as {}, {}{}{}",
         text.name(), describe_layout(layout), text.source().encoding,
         text.source().compression.empty() ? "" : ", ", text.source().compression);
  return layout;
}

}  // namespace gridwalk
