#include "engine/results/reward/reply.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

constexpr std::string_view kSpacing = " \t\r\n";
constexpr std::string_view kOrnaments = " \t\r\n*_`\"'$#:.!}";

std::string_view after_any(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

std::string_view without_any(std::string_view text, std::string_view bytes) {
  return after_any(text.substr(0, text.find_last_not_of(bytes) + 1), bytes);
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

struct Tagged {
  std::optional<std::string_view> closed;    // the last answer that has both tags
  std::optional<std::string_view> unclosed;  // as when the closing tag was the signal to stop
  std::string_view after_thinking;
};

Tagged tags_in(std::string_view reply) {
  Tagged found{{}, {}, reply};
  for (std::size_t at = reply.find('<'); at != std::string_view::npos;
       at = reply.find('<', at + 1)) {
    const std::string_view rest = reply.substr(at);
    if (const auto answer = after_tag(rest, TagKind::kOpening, "answer")) {
      found.unclosed = answer;
    } else if (found.unclosed && after_tag(rest, TagKind::kClosing, "answer")) {
      found.closed = std::string_view(found.unclosed->data(), rest.data());
      found.unclosed.reset();
    } else if (const auto after = after_tag(rest, TagKind::kClosing, "think")) {
      found.after_thinking = *after;
      found.unclosed.reset();
    }
  }
  return found;
}

// Each is told from a first word of the answer by what follows it.
bool take_preamble(std::string_view& text) {
  constexpr std::array<std::string_view, 9> kLanguages{
      "text", "txt", "plaintext", "json", "python", "xml", "html", "markdown", "csv"};
  constexpr std::array<std::string_view, 4> kLeads{"the answer is", "the final answer is",
                                                   "\\boxed{", "\\text{"};
  const auto take_both = [&](std::string_view first, std::string_view second, const char* between) {
    std::string_view rest = text;
    if (!take_start(rest, first) || !take_start(rest, second, between)) return false;
    text = rest;
    return true;
  };
  const std::string_view before = text;
  text = after_any(text, kOrnaments);
  const bool is_fenced = std::string_view(before.data(), text.data()).ends_with("```");
  return take_both("answer", ":", "* ") || take_both("final answer", ":", "* ") ||
         std::ranges::any_of(kLeads, [&](auto lead) { return take_start(text, lead); }) ||
         (is_fenced &&
          std::ranges::any_of(kLanguages, [&](auto name) { return take_both(name, "\n", " \r"); }));
}

std::string_view bare(std::string_view text) {
  while (take_preamble(text)) continue;
  return without_any(text, kOrnaments);
}

}  // namespace

GivenAnswer answer_in(std::string_view reply, std::string_view question) {
  question = without_any(question, kSpacing);
  bool echoes = false;
  while (!question.empty()) {
    const void* const echo = ::memmem(reply.data(), reply.size(), question.data(), question.size());
    if (echo == nullptr) break;
    reply = {static_cast<const char*>(echo) + question.size(), reply.data() + reply.size()};
    echoes = true;
  }
  const Tagged tagged = tags_in(reply);
  if (const auto text = tagged.closed ? tagged.closed : tagged.unclosed) return {bare(*text), true};
  const std::string_view text = bare(tagged.after_thinking);
  return {text, false, echoes && text.empty() ? "the reply only repeats the question" : ""};
}

}  // namespace gridwalk
