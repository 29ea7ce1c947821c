// Finds an answer that a model states in words, and tells when it takes one back. It knows the
// usual English phrases. Pure functions, in time that is linear in the text.
#pragma once

#include <optional>
#include <string_view>

namespace gridwalk {

struct Statement {
  std::string_view text;
  bool is_labelled = true;  // or it follows words such as "the answer is", which prose has too
};

// A last \boxed{...}, or what follows the last "Answer:", less any closing remarks.
std::optional<Statement> closing_statement(std::string_view text);

// What follows the last "it is", as in "No, wait: it is false".
std::optional<Statement> afterthought(std::string_view text);

// As in "it is not ...", "I don't think that the ..." or "If so, ...".
bool denies_what_follows(std::string_view before);

// As in "... would be wrong".
bool denies_what_precedes(std::string_view after);

}  // namespace gridwalk
