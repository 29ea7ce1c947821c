// For tests that run the program in a folder that holds the tests' word list as words.txt.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "tests/support/sandbox.h"
#include "tests/support/word_lists.h"

namespace gridwalk::testing_support {

class ProgramTest : public testing::Test {
 protected:
  ProgramTest() { box.write("words.txt", as_lines(test_words())); }

  // Of a script that must succeed.
  std::string output_of(const std::string& script, std::string_view input = "") const {
    const Ran ran = box.run("set -eo pipefail\n" + script, input);
    EXPECT_EQ(ran.exit_code, 0) << script << "\n" << ran.log;
    return ran.out;
  }

  std::vector<std::string> lines_of(const std::string& script) const {
    return split(output_of(script), '\n');
  }

  void expect_refusal(const std::string& script, const std::string& cause) const {
    const Ran ran = box.run(script);
    EXPECT_EQ(ran.exit_code, 2) << script;
    EXPECT_EQ(ran.out, "") << script;
    EXPECT_THAT(ran.log, testing::HasSubstr(cause)) << script;
  }

  // Of a string that has no escapes.
  static std::string text_field(std::string_view line, std::string_view key) {
    const std::string json = json_field(line, key);
    return json.substr(1, json.size() - 2);
  }

  Sandbox box;
};

}  // namespace gridwalk::testing_support
