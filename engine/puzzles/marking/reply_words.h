// Reads a model's text, which is valid UTF-8: its words and tags, its markup, and the answer that
// it states. Pure functions, in time that is linear in the text.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/unicode.h"

namespace gridwalk {

// Blanks, emphasis, quotes and brackets, which change nothing that an answer says.
inline constexpr std::string_view kOrnaments = " \t\r\n*_`\"'$#.\\()[]{}";

std::string_view after_any(std::string_view text, std::string_view bytes);
std::string_view without_ornaments(std::string_view text);

// Removes `start`, which is in lower case, from the text in any case, with the `ignored` bytes
// before it.
bool take_start(std::string_view& text, std::string_view start, std::string_view ignored = "");

// The same for a tag, such as "answer" or "/answer".
bool take_tag(std::string_view& text, std::string_view name);

// Whether the text after a tag shows that it is only being talked about, as in "<answer> tags".
bool follows_a_mention(std::string_view after);

// The runs of letters.
std::vector<std::string_view> words_in(std::string_view text);

bool has_any_word(std::string_view text, std::initializer_list<std::string_view> words);

// Whether it has a cross, a line through a letter, or a sign for "not".
bool has_sign_of_denial(std::string_view text);

std::string without_repeats_of(std::string_view question, std::string_view reply);

// Nothing if the thinking was cut off. A question that ends by opening it leaves the reply to close
// it.
std::optional<std::string> without_thinking(std::string_view reply, std::string_view question);

// A dash stands for what was struck out, so that a struck answer still replaces an earlier one.
std::string without_struck_out(std::string text);

// Less code fences, HTML, LaTeX and a model's marks for the end of its text.
std::string without_markup(std::string_view answer);

// Of text that starts just inside a brace: what comes before the matching one.
std::optional<std::string_view> within_braces(std::string_view text);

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

struct ClaimedWords {
  std::vector<std::string> words;  // sorted, and each once
  bool is_prose = false;           // a sentence ends, and more follows
};

// The words that an answer claims, in any style of list. Leaves out labels, headings, list markers,
// and words that the answer itself rejects. The text is in lower case. `could_be_meant` settles
// whether a word such as "not" is one of the list. It is asked of no other word, or a model could
// guess for free in what passes for a label.
ClaimedWords claimed_words(std::string_view text,
                           const std::function<bool(std::string_view)>& could_be_meant);

}  // namespace gridwalk
