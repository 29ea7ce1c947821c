#include "engine/base/terminal_text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include "core/utf8.h"

namespace gridwalk {
namespace {

// The two joiners are left alone, since some scripts spell words with them.
bool is_control(utf8proc_int32_t point) {
  const utf8proc_category_t category = utf8proc_category(point);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP ||
         (category == UTF8PROC_CATEGORY_CF && point != 0x200c && point != 0x200d);
}

}  // namespace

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
