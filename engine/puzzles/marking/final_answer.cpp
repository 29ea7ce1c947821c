// Finds the final answer in a model's reply, in time that is linear in the reply. Pure functions.
#include <optional>

#include "engine/base/unicode.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/puzzles/marking/reply_words.h"

namespace gridwalk {
namespace {

struct Tagged {
  std::optional<std::string_view> text;
  std::string_view rest;  // of the reply, after it
};

// A model that only speaks of the tags undoes no answer. One whose closing tag was the signal to
// stop leaves the last pair open.
Tagged last_tagged(std::string_view reply) {
  Tagged last{{}, reply};
  std::string_view before;
  std::optional<std::string_view> open;
  const auto close = [&](std::string_view text, std::string_view rest) {
    const bool is_mention = without_ornaments(text).empty() ||
                            is_one_of(without_ornaments(text), {"and", "…"}) ||
                            (rest.empty() && follows_a_mention(text));
    if (is_mention && last.text) return;
    if (is_mention) last.text = text;
    if (!is_mention && !denies_what_follows(before) && !denies_what_precedes(rest))
      last = {text, rest};
  };
  for (std::size_t at = 0; (at = reply.find('<', at)) != reply.npos; ++at) {
    std::string_view rest = reply.substr(at);
    const bool opens = take_tag(rest, "answer") || take_start(rest, "<|begin_of_box|>");
    const bool closes = opens ? after_any(rest, " \r\n").empty()
                              : take_tag(rest, "/answer") || take_start(rest, "<|end_of_box|>");
    if (open && closes) {
      close({open->data(), &reply[at]}, rest);
      open.reset();
    } else if (opens) {
      before = reply.substr(0, at);
      open = rest;
    }
  }
  if (open && !(last.text && after_any(*open, " ").starts_with("and "))) close(*open, {});
  return last;
}

// As "see the list above" does.
bool points_back(std::string_view text) {
  constexpr std::size_t kMostWords = 8;
  return words_in(text).size() <= kMostWords && has_any_word(text, {"above"}) &&
         has_any_word(text, {"see", "the", "as", "listed"});
}

bool overrules(std::string_view text) {
  return has_any_word(text, {"not", "true", "false"}) || has_sign_of_denial(text) ||
         without_ornaments(text) == "-";
}

// From the last to the first. Tags stand unless a later statement can be read, or goes against
// them.
std::vector<GivenAnswer> places_in(std::string_view reply) {
  const auto [tagged, rest] = last_tagged(reply);
  std::optional<Statement> later = closing_statement(rest);
  if (!tagged) return {{std::string(later ? later->text : reply)}};
  if (!later) later = afterthought(rest);
  std::vector<GivenAnswer> places;
  if (later && !points_back(later->text)) {
    places.push_back({std::string(later->text), false, !later->is_labelled});
    if (later->is_labelled && overrules(later->text)) return places;
  }
  // What is in the tags may be a whole reply.
  const std::optional<Statement> within = closing_statement(*tagged);
  if (within) places.push_back({std::string(within->text), true, !within->is_labelled});
  places.push_back({std::string(*tagged), true});
  return places;
}

}  // namespace

FinalAnswer final_answer(std::string_view reply, std::string_view question,
                         std::size_t most_bytes) {
  if (reply.empty()) return {{}, "the reply has no text"};
  const std::string own = without_repeats_of(question, reply);
  if (own.size() < reply.size() && without_blanks(own).empty())
    return {{}, "the reply repeats the question, and gives no answer"};
  std::optional<std::string> said = without_thinking(own, question);
  if (!said) return {{}, "the thinking was cut off"};

  const std::string standing = without_struck_out(std::move(*said));
  FinalAnswer answer;
  for (const auto& [text, is_tagged, is_doubtful] : places_in(standing)) {
    if (text.size() > most_bytes) continue;
    answer.readings.push_back({without_markup(text), is_tagged, is_doubtful});
  }
  if (answer.readings.empty()) answer.why_none = "the answer is far too long";
  return answer;
}

}  // namespace gridwalk
