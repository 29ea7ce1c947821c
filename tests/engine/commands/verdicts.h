// Runs verify on one line, with a word list small enough to solve by eye.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "tests/support/sandbox.h"

namespace gridwalk::testing_support {

class Verify : public testing::Test {
 protected:
  Verify() { box_.write("list", "act\nat\ncafé\ncat\ncats\ndog\nqat\nquit\nthat\n"); }

  // The verdict without its index. The exit code must agree with it.
  std::string verdict(const std::string& command, const std::string& line) const {
    const Ran ran = box_.run("gridwalk verify " + command, line + "\n");
    EXPECT_EQ(ran.exit_code, json_field(ran.out, "ok") == "true" ? 0 : 1) << ran.log;
    const std::string start = R"({"index":0,)";
    EXPECT_THAT(ran.out, testing::StartsWith(start));
    return ran.out.substr(start.size(), ran.out.size() - start.size() - 2);
  }

  static std::string fault(const std::string& text) {
    return R"("ok":false,"faults":[")" + text + R"("])";
  }

  const std::string ok_ = R"("ok":true)";
  Sandbox box_;
};

}  // namespace gridwalk::testing_support
