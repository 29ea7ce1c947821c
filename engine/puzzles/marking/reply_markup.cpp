// Takes out of a model's text what is no part of its answer. Pure functions, in time that is linear
// in the text.
#include <array>
#include <cstring>
#include <utility>

#include "engine/base/unicode.h"
#include "engine/puzzles/marking/reply_words.h"

namespace gridwalk {
namespace {

using Brackets = std::pair<std::string_view, std::string_view>;

// As the families of models write them.
constexpr auto kThinkingTags = std::to_array<Brackets>({{"think", "/think"},
                                                        {"thinking", "/thinking"},
                                                        {"thought", "/thought"},
                                                        {"thoughts", "/thoughts"},
                                                        {"reason", "/reason"},
                                                        {"reasoning", "/reasoning"},
                                                        {"analysis", "/analysis"},
                                                        {"scratchpad", "/scratchpad"},
                                                        {"seed:think", "/seed:think"}});
constexpr auto kThinkingTokens =
    std::to_array<Brackets>({{"[think]", "[/think]"},
                             {"◁think▷", "◁/think▷"},
                             {"<|begin_of_thought|>", "<|end_of_thought|>"},
                             {"<|start_thinking|>", "<|end_thinking|>"},
                             {"<|channel>thought", "<channel|>"},
                             {"<|channel|>analysis", "<|channel|>final"}});

bool take_thinking(std::string_view& text, std::string_view Brackets::*end) {
  return std::ranges::any_of(kThinkingTags, [&](auto tags) { return take_tag(text, tags.*end); }) ||
         std::ranges::any_of(kThinkingTokens,
                             [&](auto ends) { return take_start(text, ends.*end); });
}

bool opens_thinking(std::string_view question) {
  question = without_blanks(question);
  question.remove_prefix(std::min(question.find_last_of("<["), question.size()));
  return take_thinking(question, &Brackets::first) && question.empty();
}

std::string with_dashes_for(Brackets ends, std::string_view text) {
  std::string kept;
  for (;;) {
    const std::size_t start = text.find(ends.first);
    const std::size_t end =
        start == text.npos ? start : text.find(ends.second, start + ends.first.size());
    if (end == text.npos) return kept.append(text);
    kept.append(text.substr(0, start)).append(" - ");
    text.remove_prefix(end + ends.second.size());
  }
}

// With its special tokens left out, the "analysis" channel runs straight into its text.
std::optional<std::string_view> after_bare_analysis(std::string_view reply) {
  constexpr std::string_view kStart = "analysis";
  constexpr std::string_view kEnd = "assistantfinal";
  if (const std::size_t end = reply.rfind(kEnd); end != reply.npos)
    return reply.substr(end + kEnd.size());
  const bool is_cut = reply.starts_with(kStart) && reply.size() > kStart.size() &&
                      ascii_lower(reply[kStart.size()]) != reply[kStart.size()];
  return is_cut ? std::nullopt : std::optional(reply);
}

// An opening fence may name a language: a word in small letters, with more lines after it.
void skip_language(std::string_view& text) {
  std::string_view rest = after_any(text, "abcdefghijklmnopqrstuvwxyz");
  if (take_start(rest, "\n", " \r") && !after_any(rest, " \r\n").starts_with('`')) text = rest;
}

// Such as <b> or <|im_end|>. Returns what stands for it.
std::optional<std::string_view> take_short_tag(std::string_view& text) {
  constexpr std::size_t kLongest = 32;
  const std::size_t end = text.substr(0, kLongest).find_first_of("<>\n", 1);
  if (!text.starts_with('<') || end == text.npos || text[end] != '>') return std::nullopt;
  const std::string_view name = text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  return is_one_of(name, {"br", "br/", "br /", "/li", "/p", "/tr"}) ? "\n" : " ";
}

void skip_argument(std::string_view& text) {
  if (!take_start(text, "{")) return;
  text.remove_prefix(std::min(within_braces(text).value_or(text).size() + 1, text.size()));
}

// The same for a command of LaTeX, whose argument is mostly a part of the answer.
std::optional<std::string_view> take_latex(std::string_view& text) {
  if (take_start(text, "&")) return " ";
  if (!take_start(text, "\\")) return std::nullopt;
  if (take_start(text, "\\")) return "\n";
  const std::string_view rest =
      after_any(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const std::string_view name(text.data(), rest.data());
  // As JSON writes the end of a line.
  if (name.starts_with('n') && !is_one_of(name, {"neg", "not", "newline"})) {
    text.remove_prefix(1);
    return "\n";
  }
  text = rest;
  const bool has_columns = name == "begin" && text.starts_with("{array}");
  if (is_one_of(name, {"begin", "end", "cancel", "xcancel", "sout", "st"})) skip_argument(text);
  if (has_columns) skip_argument(text);
  return is_one_of(name, {"neg", "lnot", "not", "overline"}) ? " not " : " ";
}

}  // namespace

std::string without_repeats_of(std::string_view question, std::string_view reply) {
  question = without_blanks(question);
  std::string kept;
  while (!question.empty()) {
    const auto* const repeat = static_cast<const char*>(
        ::memmem(reply.data(), reply.size(), question.data(), question.size()));
    if (repeat == nullptr) break;
    kept.append(reply.data(), repeat).append("\n");
    reply = {repeat + question.size(), reply.data() + reply.size()};
  }
  return kept.append(reply);
}

std::optional<std::string> without_thinking(std::string_view reply, std::string_view question) {
  const std::optional<std::string_view> said = after_bare_analysis(reply);
  if (!said) return std::nullopt;
  reply = *said;
  std::string kept;
  bool is_thinking = opens_thinking(question);
  while (!reply.empty()) {
    std::string_view rest = reply;
    if (take_thinking(rest, &Brackets::first) &&
        (kept.empty() || kept.back() == '\n' || !follows_a_mention(rest))) {
      is_thinking = true;
    } else if (take_thinking(rest = reply, &Brackets::second) &&
               (is_thinking || !follows_a_mention(rest))) {
      // With no opening tag, that was in the prompt, and all so far was thinking.
      std::exchange(is_thinking, false) ? kept.push_back('\n') : kept.clear();
    } else {
      rest = reply.substr(std::min(reply.find_first_of("<[\xe2", 1), reply.size()));
      if (!is_thinking) kept.append(reply.data(), rest.data());
    }
    reply = rest;
  }
  return is_thinking ? std::nullopt : std::optional(std::move(kept));
}

std::string without_struck_out(std::string text) {
  for (std::size_t fence = 0; (fence = text.find("~~~", fence)) != text.npos;) {
    text.replace(fence, 3, "```");
  }
  // Some models start and end all that they write with <s> and </s>.
  if (const std::string_view all = without_blanks(text);
      all.starts_with("<s>") &&
      all.substr(3, all.find("</s>") - 3).find_first_of("<:\n") != all.npos &&
      all.find("</s>") + 4 == all.size()) {
    text.erase(text.find("<s>"), 3);
  }
  for (const Brackets& ends :
       {Brackets{"~~", "~~"}, {"<s>", "</s>"}, {"<del>", "</del>"}, {"<strike>", "</strike>"}}) {
    text = with_dashes_for(ends, text);
  }
  return text;
}

std::string without_markup(std::string_view answer) {
  std::string text;
  for (bool is_fenced = false; !answer.empty();) {
    if (take_start(answer, "```")) {
      is_fenced = !is_fenced;
      if (is_fenced) skip_language(answer);
    } else if (auto stand_in = take_short_tag(answer);
               stand_in || (stand_in = take_latex(answer))) {
      text += *stand_in;
    } else {
      text += answer.front();
      answer.remove_prefix(1);
    }
  }
  return text;
}

std::optional<std::string_view> within_braces(std::string_view text) {
  for (std::size_t i = 0, depth = 1; i < text.size(); ++i) {
    if (text[i] == '{') ++depth;
    if (text[i] == '}' && --depth == 0) return text.substr(0, i);
  }
  return std::nullopt;
}

}  // namespace gridwalk
