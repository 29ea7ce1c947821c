#include "engine/results/reward/reply.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "core/utf8.h"
#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

constexpr std::string_view kSpacing = " \t\r\n";
constexpr std::string_view kOrnaments = " \t\r\n*_`~\"'$#.!\\()[]{}";

std::string_view after_any(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

// Removes it from the text, in any case, with the `ignored` bytes before it.
bool take_start(std::string_view& text, std::string_view start, std::string_view ignored = "") {
  const std::string_view rest = after_any(text, ignored);
  if (!equals_in_any_case(rest.substr(0, start.size()), start)) return false;
  text = rest.substr(start.size());
  return true;
}

enum class TagKind { kOpening, kClosing };

// The text that follows the tag, if the tag starts `text`.
std::optional<std::string_view> after_tag(std::string_view text, TagKind kind,
                                          std::string_view name) {
  const bool is_tag = take_start(text, "<") &&
                      take_start(text, "/", kSpacing) == (kind == TagKind::kClosing) &&
                      take_start(text, name, kSpacing) && take_start(text, ">", kSpacing);
  return is_tag ? std::optional(text) : std::nullopt;
}

// Such as <b>, or a model's mark for the end of its text.
bool is_markup(std::string_view text) {
  constexpr std::size_t kLongest = 20;
  return text.size() <= kLongest && text.starts_with('<') && text.ends_with('>');
}

// A fence's language is a word in small letters, with a line of its own.
bool take_language(std::string_view& text) {
  std::string_view rest = after_any(text, "abcdefghijklmnopqrstuvwxyz");
  if (!take_start(rest, "\n", " \r")) return false;
  text = rest;
  return true;
}

// A label is told from a first word of the answer by its colon, or by being a heading.
bool take_label(std::string_view& text, bool is_heading) {
  std::string_view rest = text;
  take_start(rest, "final ");
  if (!take_start(rest, "answer") || !(is_heading || take_start(rest, ":", "*\"' "))) return false;
  text = rest;
  return true;
}

bool take_preamble(std::string_view& text) {
  constexpr std::array<std::string_view, 4> kLeads{"the answer is", "the final answer is", "boxed{",
                                                   "text{"};
  const char* const start = text.data();
  text = after_any(text, kOrnaments);
  const std::string_view passed(start, text.data());
  const std::string_view tag = text.substr(0, text.starts_with('<') ? text.find('>') + 1 : 0);
  if (is_markup(tag)) text.remove_prefix(tag.size());
  return is_markup(tag) || take_label(text, passed.ends_with("# ")) ||
         std::ranges::any_of(kLeads, [&](auto lead) { return take_start(text, lead); }) ||
         take_start(text, ":") ||
         ((passed.ends_with("```") || passed.ends_with("~~~")) && take_language(text));
}

std::string_view bare(std::string_view text) {
  for (;;) {
    text = text.substr(0, text.find_last_not_of(kOrnaments) + 1);
    const std::size_t tag = text.ends_with('>') ? text.rfind('<') : std::string_view::npos;
    if (tag == std::string_view::npos || !is_markup(text.substr(tag))) break;
    text = text.substr(0, tag);
  }
  while (take_preamble(text)) continue;
  return text;
}

// An empty pair is mostly a model's mention of the tags, and undoes no answer.
GivenAnswer last_answer(std::string_view reply) {
  std::string_view closed;
  std::optional<std::string_view> open;  // as when the closing tag was the signal to stop
  std::string_view after_thinking = reply;
  bool has_pair_since = false;
  for (std::size_t at = reply.find('<'); at != std::string_view::npos;
       at = reply.find('<', at + 1)) {
    const std::string_view rest = reply.substr(at);
    if (const auto answer = after_tag(rest, TagKind::kOpening, "answer")) {
      open = answer;
    } else if (open && after_tag(rest, TagKind::kClosing, "answer")) {
      const std::string_view text = bare({open->data(), rest.data()});
      closed = text.empty() ? closed : text;
      has_pair_since = true;
      open.reset();
    } else if (const auto after = after_tag(rest, TagKind::kClosing, "think")) {
      after_thinking = *after;
      has_pair_since = false;
      open.reset();
    }
  }
  if (open && (closed.empty() || !has_pair_since)) return {bare(*open), true};
  if (!closed.empty() || has_pair_since) return {closed, true};
  return {bare(after_thinking), false};
}

}  // namespace

GivenAnswer answer_in(std::string_view reply, std::string_view question) {
  question = without_blanks(question);
  std::optional<std::string_view> before_echo;
  while (!question.empty()) {
    const auto* const echo = static_cast<const char*>(
        ::memmem(reply.data(), reply.size(), question.data(), question.size()));
    if (echo == nullptr) break;
    before_echo = before_echo.value_or(std::string_view(reply.data(), echo));
    reply = {echo + question.size(), reply.data() + reply.size()};
  }
  const GivenAnswer after = last_answer(reply);
  if (!before_echo || after.is_tagged) return after;
  const GivenAnswer before = last_answer(*before_echo);
  if (before.is_tagged && !before.text.empty()) return before;
  return {after.text, false,
          after.text.empty() ? "the reply repeats the question, and gives no answer" : ""};
}

SaidWords words_in(std::string_view text) {
  SaidWords said;
  bool sentence_ended = false;
  for (const char* start = text.data(); start != nullptr;) {
    const char* const end = text.data();
    const char32_t point = text.empty() ? 0 : take_code_point(text);
    if (is_letter(point)) continue;
    if (end != start) {
      said.words.emplace_back(start, end);
      said.is_prose = sentence_ended;
      sentence_ended |= std::u32string_view(U".?!:").find(point) != std::u32string_view::npos;
    }
    start = end == text.data() ? nullptr : text.data();
  }
  return said;
}

}  // namespace gridwalk
