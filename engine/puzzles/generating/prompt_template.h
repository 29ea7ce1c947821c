// The wording of a question, with named places for its parts. Immutable, so threads share it.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/grid.h"
#include "engine/records/fields.h"

namespace gridwalk {

// What a puzzle's prompts are like.
struct PromptForm {
  std::string_view wording;  // unless the user has another
  std::string rules;         // that hold for every board
  std::string_view answer_format;
  bool has_word = false;
  std::vector<Field> marked_by;  // which the metadata must have
  std::string options;           // the game's, as a JSON object
  bool asks_for_path = false;
};

// What differs from one question to the next.
struct PromptParts {
  std::string board;
  Size size;
  std::string_view word{};
  std::string more_rules{};
};

class PromptTemplate {
 public:
  // It borrows the form. Throws UsageError for an unknown place, or if the puzzle has none.
  PromptTemplate(std::string_view text, const PromptForm& form);

  const PromptForm& form() const { return form_; }
  std::string question(const PromptParts& parts) const;

 private:
  enum class Place { kBoard, kRows, kColumns, kRules, kAnswerFormat, kWord };

  Place place_named(std::string_view name) const;
  void require(Place place) const;

  const PromptForm& form_;
  std::vector<std::pair<std::string, Place>> pieces_;  // each place, after the text before it
  std::string ending_;
};

}  // namespace gridwalk
