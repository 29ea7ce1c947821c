#include "engine/base/wording.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <atomic>

#include "core/utf8.h"

namespace gridwalk {
namespace {

std::atomic<std::string (*)(std::string_view)> front_spelling = nullptr;

// The two joiners are left alone, since some scripts spell words with them.
bool is_control(utf8proc_int32_t point) {
  const utf8proc_category_t category = utf8proc_category(point);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP ||
         (category == UTF8PROC_CATEGORY_CF && point != 0x200c && point != 0x200d);
}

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

bool is_one_slip_from(std::string_view typed, std::string_view name) {
  const auto [one, other] = std::ranges::mismatch(typed, name);
  typed = {one, typed.end()};
  name = {other, name.end()};
  if (typed.empty() || name.empty()) return typed.size() + name.size() <= 1;
  const bool are_swapped = std::min(typed.size(), name.size()) > 1 && typed[0] == name[1] &&
                           typed[1] == name[0] && typed.substr(2) == name.substr(2);
  return are_swapped || typed.substr(1) == name.substr(1) || typed.substr(1) == name ||
         typed == name.substr(1);
}

std::string suggestion(std::string_view typed, std::span<const std::string> names) {
  constexpr std::size_t kShortestForm = 4;
  auto meant =
      std::ranges::find_if(names, [=](auto& name) { return is_one_slip_from(typed, name); });
  if (meant == names.end() && typed.size() >= kShortestForm) {
    meant = std::ranges::find_if(names, [=](const std::string& name) {
      return name.starts_with(typed) || (name.size() >= kShortestForm && typed.starts_with(name));
    });
  }
  return meant == names.end() ? "" : fmt::format("; did you mean {}?", *meant);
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

std::string harmless(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &point);
    if (length < 0) {
      shown += "\ufffd";
    } else if (is_control(point)) {
      shown += fmt::format("\\u{:04x}", point);
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(length < 0 ? 1 : length);
  }
  return shown;
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_code_point(text)));
  }
  return columns;
}

}  // namespace gridwalk
