// Keeps the arrows one-way: tools -> engine -> core.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace gridwalk {
namespace {

// "file: line" for each include under `folder` that contains one of `unwanted`.
std::string includes_of(const std::string& folder, const std::vector<std::string>& unwanted) {
  std::string found;
  int includes = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(GRIDWALK_SOURCE "/" + folder)) {
    std::ifstream text(file.path());
    for (std::string line; file.is_regular_file() && std::getline(text, line);) {
      if (!line.starts_with("#include")) continue;
      ++includes;
      for (const std::string& part : unwanted) {
        if (line.find(part) != std::string::npos)
          found += file.path().string() + ": " + line + "\n";
      }
    }
  }
  return includes > 0 ? found : "no source was read";
}

TEST(Layers, CoreIncludesNoOtherLayer) {
  EXPECT_EQ(includes_of("core", {"\"engine/", "\"tools/", "\"tests/", "\"bench/", "../"}), "");
}

TEST(Layers, CoreHasNoFilesThreadsLoggingOrJson) {
  EXPECT_EQ(includes_of("core", {"stream>", "<filesystem", "<cstdio", "<unistd", "<thread",
                                 "<mutex", "<tbb", "<spdlog", "<fmt", "json"}),
            "");
}

TEST(Layers, EngineKnowsNothingOfTheCommandLine) {
  EXPECT_EQ(includes_of("engine", {"\"tools/", "\"tests/", "\"bench/", "../", "<boost"}), "");
}

TEST(Layers, VerifyUsesNoneOfTheBoggleSolver) {
  for (const char* folder : {"core/plain", "engine/results/verify"}) {
    EXPECT_EQ(includes_of(folder, {"boggle/solver", "boggle/tracer", "boggle/kernels", "game/trie",
                                   "boggle/survey", "boggle/sweep", "boggle/appraiser"}),
              "");
  }
}

TEST(Layers, ReferencesShareNoSolvingCode) {
  EXPECT_EQ(
      includes_of("tests/reference", {"core/boggle", "core/search", "core/regions", "engine/"}),
      "");
}

}  // namespace
}  // namespace gridwalk
