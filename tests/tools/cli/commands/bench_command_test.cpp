#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using Benching = testing_support::ProgramTest;

// Users compare it across releases, so it may never change.
constexpr std::string_view kBenchSignature = "9bc2e9505daf1ee9";

TEST_F(Benching, GivesTheSameSignatureOnAnyKernelAndComparesWithASavedRun) {
  box.write(
      "old.json",
      R"({"format":1,"version":"1.0.0","cpu":"abacus","kernel":"portable","threads":1,)"
      R"("word_list_hash":"0","signature":"0123456789abcdef","workloads":[{"name":"boggle-4x4",)"
      R"("boards_per_second":0.02,"slowest":0.01,"fastest":0.03,"trie_steps":500.0}]})");
  const auto changed = box.run("gridwalk bench --rounds 1 --compare old.json --json new.json");
  EXPECT_EQ(changed.exit_code, 1);
  EXPECT_THAT(changed.out, testing::HasSubstr("CHANGED from 0123456789abcdef"));
  EXPECT_THAT(changed.out, testing::ContainsRegex("boggle-4x4-paths [^\n]* new\n"));
  EXPECT_THAT(changed.out, testing::Not(testing::HasSubstr("ANSWERS CHANGED")));
  EXPECT_EQ(text_field(box.read("new.json"), "signature"), kBenchSignature);

  for (const char* hash : {"07876520ca15fe03", "7358ee95b353a54a", "0009c3fd612c792f",
                           "8bd302f352fe115f", "506f95656bbd9d99"}) {
    EXPECT_THAT(box.read("new.json"), testing::HasSubstr(hash));
  }

  const std::string printed = output_of(R"(
      sed -E 's/"slowest":[0-9.]+/"slowest":0/g' new.json > lenient.json
      gridwalk bench --rounds 1 --kernel portable --threads 1 --json --compare lenient.json)");
  EXPECT_EQ(text_field(printed, "signature"), kBenchSignature);
}

TEST_F(Benching, RefusesAFileThatIsNoSavedRun) {
  box.write("later.json", R"({"format":2})");
  expect_refusal("gridwalk bench --compare words.txt", "words.txt is not a run");
  expect_refusal("gridwalk bench --compare later.json", "newer");
}

}  // namespace
}  // namespace gridwalk
