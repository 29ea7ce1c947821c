#include "tools/cli/command_line.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/random.h"

namespace gridwalk {
namespace {

// Parsed in quadratic time, these would outlast the limit on a test many times over.
TEST(Arguments, OverAMillionKeepTheirMeaningAndOrder) {
  const Options options{{"word,w", "WORD", "", true}, {"quiet", "", ""}};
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

  const Arguments arguments = parse_command_line(options, line);
  EXPECT_TRUE(arguments.all("word") == words);
  EXPECT_TRUE(arguments.operands() == operands);
}

}  // namespace
}  // namespace gridwalk
