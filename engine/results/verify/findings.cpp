#include "engine/results/verify/findings.h"

#include <fmt/format.h>

#include "engine/base/wording.h"

namespace gridwalk {

void Findings::mismatch(const ResultLine& line, Field field, std::string_view expected) {
  const std::string_view given = line.text(field);
  faults.push_back(fmt::format("{} is {}, expected {}", field_name(field),
                               given.empty() ? "empty" : shortened(given), expected));
}

void Findings::check_number(const ResultLine& line, Field field, std::uint64_t expected) {
  if (line.has(field) && line.number(field) != expected) {
    mismatch(line, field, std::to_string(expected));
  }
}

}  // namespace gridwalk
