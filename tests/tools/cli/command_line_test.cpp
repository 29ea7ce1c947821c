#include "tools/cli/command.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/random.h"

namespace gridwalk {
namespace {

// Parsed in quadratic time, these would outlast the limit on a test many times over.
TEST(Arguments, OverAMillionKeepTheirMeaningAndOrder) {
  Options options;
  std::vector<std::string> parsed;
  bool is_quiet = false;
  options.texts("word", parsed, "").letter = 'w';
  options.flag("quiet", is_quiet, "");
  std::vector<std::string> line;
  std::vector<std::string> words;
  std::vector<std::string> operands;
  Random random(1);
  for (int i = 0; i < 500'000; ++i) {
    const std::string value = (random.chance(0.2) ? "a=" : "") + std::to_string(i);
    const std::vector<std::vector<std::string>> forms{
        {value}, {"--quiet", value}, {"--word", value}, {"--word=" + value}, {"-w", value}};
    const std::size_t form = random.below(forms.size());
    line.insert(line.end(), forms[form].begin(), forms[form].end());
    (form < 2 ? operands : words).push_back(value);
  }
  line.insert(line.end(), 500'000, "--quiet");
  line.emplace_back("--");
  line.insert(line.end(), 200, "--word=x");
  operands.insert(operands.end(), 200, "--word=x");

  EXPECT_TRUE(parse_command_line(line, options) == operands);
  options.apply();
  EXPECT_TRUE(parsed == words);
  EXPECT_TRUE(is_quiet);
}

}  // namespace
}  // namespace gridwalk
