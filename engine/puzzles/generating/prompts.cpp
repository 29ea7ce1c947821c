// Puzzles as questions for a language model, in the record shape that reasoning-gym uses.
// The wording is part of what a seed generates, and so is a promise to users.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/errors.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/records/record/cells.h"

namespace gridwalk {
namespace {

constexpr std::array<std::string_view, 6> kPlaces{"{board}", "{rows}",          "{columns}",
                                                  "{rules}", "{answer_format}", "{word}"};

class PromptWriter final : public RowWriter {
 public:
  PromptWriter(PromptForm form, std::string_view text, std::unique_ptr<RowWriter> writer)
      : form_(std::move(form)), writer_(std::move(writer)) {
    const bool has_word = Schema(form_.marked_by).has("word");
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    while (!text.empty()) {
      std::size_t length = 1;
      if (text.starts_with("{{") || text.starts_with("}}")) {
        ending_ += text[0];
        length = 2;
      } else if (text[0] == '{' || text[0] == '}') {
        length = std::min(text.find_first_of("}\n"), text.size() - 1) + 1;
        pieces_.emplace_back(std::exchange(ending_, ""),
                             place_named(text.substr(0, length), has_word));
      } else if (!text.starts_with("\r\n")) {
        ending_ += text[0];
      }
      text.remove_prefix(length);
    }
    require(0);
    if (has_word) require(kPlaces.size() - 1);
  }

  // In a prompt the difficulty is an object, by whose members reasoning-gym groups its scores.
  void write(const Row& row, Buffer& out) const override {
    const Prompt prompt = form_.prompt_of(row);
    const std::string question = question_of(row, prompt);
    const Row difficulty{{"level", row["difficulty"]}};
    Row metadata{
        {"source_dataset", dataset_}, row.members().front(), {"options", form_.options.get()}};
    for (const auto& [name, given] : row.members().subspan(form_.also_reads.empty() ? 1 : 2)) {
      metadata.add(name, name == "difficulty" ? &difficulty : given);
    }
    writer_->write_other(
        {{"question", question}, {"answer", prompt.answer}, {"metadata", &metadata}}, out);
  }

  void write_error(const Row& row, std::string_view key, Buffer& out) const override {
    writer_->write_error(row, key, out);
  }

 private:
  static std::size_t place_named(std::string_view name, bool has_word) {
    const auto names = std::span(kPlaces).first(kPlaces.size() - (has_word ? 0 : 1));
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    throw UsageError(
        "template",
        fmt::format("there is no place {} here; choose from {}, and write a brace twice to keep it",
                    shortened(name.substr(0, name.find('\n'))), fmt::join(names, ", ")));
  }

  void require(std::size_t place) const {
    if (std::ranges::any_of(pieces_, [=](const auto& piece) { return piece.second == place; }))
      return;
    throw UsageError("template",
                     fmt::format("it has no {}, so no question could be answered", kPlaces[place]));
  }

  std::string question_of(const Row& row, const Prompt& prompt) const {
    const auto [rows, columns] = row["board"].size();
    const std::array<std::string, kPlaces.size()> values{prompt.grid,
                                                         std::to_string(rows),
                                                         std::to_string(columns),
                                                         form_.rules + prompt.more_rules,
                                                         std::string(form_.answer_format),
                                                         row["word"].text()};
    std::string question;
    for (const auto& [before, place] : pieces_) question.append(before).append(values[place]);
    return question + ending_;
  }

  PromptForm form_;
  std::string dataset_ = dataset_name(form_.puzzle);
  std::unique_ptr<RowWriter> writer_;
  std::vector<std::pair<std::string, std::size_t>> pieces_;  // each place, after the text before it
  std::string ending_;
};

}  // namespace

std::string spaced_grid(std::string_view board, const CellSyntax& syntax, std::string_view q) {
  std::string grid;
  while (!board.empty()) {
    std::string_view row = take_row(board);
    while (!row.empty()) {
      const std::string_view cell = take_cell(row, syntax);
      grid.append(cell == "q" ? q : cell).append(row.empty() ? "\n" : " ");
    }
  }
  if (!grid.empty()) grid.pop_back();
  return grid;
}

std::string_view directions(Neighbours neighbours) {
  return neighbours == Neighbours::kEight ? "across, down or diagonally"
                                          : "across or down, but not diagonally";
}

void add_fields_of_prompts(const PromptForm& form, Schema& schema) {
  for (const Column& column : Schema(form.marked_by).columns) schema.require(column.name);
  schema.require("difficulty");
  const auto put_first = [&](std::string_view name, Column::Kind kind) {
    schema.columns.insert(schema.columns.begin(),
                          {std::string(name), kind, 0, /*is_implied=*/true});
  };
  if (!form.also_reads.empty()) put_first(form.also_reads, Column::Kind::kOwn);
  put_first("source_index", Column::Kind::kIndex);
}

Schema schema_of_prompts(const PromptForm& form, const Schema& rows) {
  std::vector<Column> options;
  for (const auto& [name, given] : form.options->members()) {
    options.push_back(Column::of_type(name, given.as<bool>() != nullptr            ? field::kBoolean
                                            : given.as<std::uint64_t>() != nullptr ? field::kInteger
                                                                                   : field::kText));
  }
  std::vector<Column> metadata{Column::of_type("source_dataset", field::kText),
                               rows.columns.front(),
                               Column::of_type("options", field::kObject, options)};
  for (const Column& column : std::span(rows.columns).subspan(form.also_reads.empty() ? 1 : 2)) {
    if (column.kind == Column::Kind::kId) continue;  // only a request has one
    metadata.push_back(
        column.name == "difficulty"
            ? Column::of_type(column.name, field::kObject, {Column::of_type("level", field::kText)})
            : column);
  }
  return Schema({Column::of_type("question", field::kText), Column::of_type("answer", field::kText),
                 Column::of_type("metadata", field::kObject, metadata)});
}

std::unique_ptr<RowWriter> prompt_writer(PromptForm form, std::string_view wording,
                                         std::unique_ptr<RowWriter> writer) {
  return std::make_unique<PromptWriter>(std::move(form), wording, std::move(writer));
}

}  // namespace gridwalk
