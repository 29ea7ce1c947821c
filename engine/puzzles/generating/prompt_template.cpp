#include "engine/puzzles/generating/prompt_template.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "engine/base/errors.h"

namespace gridwalk {
namespace {

constexpr std::array<std::string_view, 6> kPlaceNames{"{board}", "{rows}",          "{columns}",
                                                      "{rules}", "{answer_format}", "{word}"};

}  // namespace

PromptTemplate::PromptTemplate(std::string_view text, const PromptForm& form) : form_(form) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  while (!text.empty()) {
    std::size_t length = 1;
    if (text.starts_with("{{") || text.starts_with("}}")) {
      ending_ += text[0];
      length = 2;
    } else if (text[0] == '{' || text[0] == '}') {
      length = std::min(text.find_first_of("}\n"), text.size() - 1) + 1;
      pieces_.emplace_back(std::exchange(ending_, ""), place_named(text.substr(0, length)));
    } else if (!text.starts_with("\r\n")) {
      ending_ += text[0];
    }
    text.remove_prefix(length);
  }
  require(Place::kBoard);
  if (form.has_word) require(Place::kWord);
}

PromptTemplate::Place PromptTemplate::place_named(std::string_view name) const {
  const auto names = std::span(kPlaceNames).first(kPlaceNames.size() - (form_.has_word ? 0 : 1));
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Place>(found - names.begin());
  throw UsageError("template",
                   fmt::format("there is no place {} here; choose from {}, and write a brace twice "
                               "to keep it",
                               shortened(name.substr(0, name.find('\n'))), fmt::join(names, ", ")));
}

void PromptTemplate::require(Place place) const {
  if (std::ranges::any_of(pieces_, [=](const auto& piece) { return piece.second == place; }))
    return;
  throw UsageError("template", fmt::format("it has no {}, so no question could be answered",
                                           kPlaceNames[static_cast<std::size_t>(place)]));
}

std::string PromptTemplate::question(const PromptParts& parts) const {
  const std::string rows = std::to_string(parts.size.rows);
  const std::string columns = std::to_string(parts.size.cols);
  const std::string rules = form_.rules + parts.more_rules;
  const std::array<std::string_view, kPlaceNames.size()> values{
      parts.board, rows, columns, rules, form_.answer_format, parts.word};
  std::string question;
  for (const auto& [before, place] : pieces_) {
    question.append(before).append(values[static_cast<std::size_t>(place)]);
  }
  return question + ending_;
}

}  // namespace gridwalk
