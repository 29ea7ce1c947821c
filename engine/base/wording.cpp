#include "engine/base/wording.h"

#include <fmt/format.h>

#include <atomic>

#include "core/utf8.h"

namespace gridwalk {
namespace {

std::atomic<std::string (*)(std::string_view)> front_spelling = nullptr;

}  // namespace

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : noun.ends_with("ss") ? "es" : "s");
}

std::string shortened(std::string_view text) {
  constexpr int kCharacters = 60;
  std::string shown;
  for (int i = 0; i < kCharacters && !text.empty(); ++i) {
    const char32_t point = take_code_point(text);
    append_code_point(shown, point < ' ' || (point >= 0x7f && point < 0xa0) ? U' ' : point);
  }
  return text.empty() ? shown : shown + "...";
}

std::string option_name(std::string_view name) {
  const auto spelling = front_spelling.load();
  return spelling != nullptr ? spelling(name) : std::string(name);
}

std::string with_option_spelled(std::string_view clause) {
  const std::size_t colon = clause.find(':');
  return option_name(clause.substr(0, colon)).append(clause.substr(colon));
}

void spell_options_with(std::string (*spelling)(std::string_view name)) {
  front_spelling = spelling;
}

}  // namespace gridwalk
