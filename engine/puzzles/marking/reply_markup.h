// Takes out of a model's text what is no part of its answer. Pure functions, in time that is linear
// in the text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwalk {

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

}  // namespace gridwalk
