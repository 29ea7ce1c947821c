// Keeps the arrows one-way, between the layers and between any two folders.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace gridwalk {
namespace {

namespace fs = std::filesystem;

// What each source file includes, with its quotes or brackets. Paths are from the top.
std::map<std::string, std::vector<std::string>> includes_by_file() {
  const std::string directive = "#include ";
  std::map<std::string, std::vector<std::string>> all;
  for (const char* top : {"core", "engine", "tools", "tests", "bench"}) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(GRIDWALK_SOURCE) / top)) {
      const fs::path& file = entry.path();
      if (file.extension() != ".h" && file.extension() != ".cpp") continue;
      std::vector<std::string>& includes = all[file.lexically_relative(GRIDWALK_SOURCE)];
      std::ifstream text(file);
      for (std::string line; std::getline(text, line);) {
        if (line.starts_with(directive)) includes.push_back(line.substr(directive.size()));
      }
    }
  }
  return all;
}

// "file: include" for each include that contains one of `unwanted`, in files that start so.
std::string includes_of(const std::string& start, const std::vector<std::string>& unwanted) {
  std::string found;
  bool has_read = false;
  for (const auto& [file, includes] : includes_by_file()) {
    if (!file.starts_with(start)) continue;
    has_read = true;
    for (const std::string& include : includes) {
      const auto is_in = [&](const std::string& part) {
        return include.find(part) != std::string::npos;
      };
      if (std::ranges::any_of(unwanted, is_in))
        found.append(file).append(": ").append(include).append("\n");
    }
  }
  return has_read ? found : "no source starts with " + start;
}

using Arrows = std::set<std::pair<std::string, std::string>>;

// A folder more than `depth` down counts as part of the one above.
Arrows arrows_between_folders(int depth) {
  const auto folder_of = [depth](const fs::path& file) {
    fs::path folder;
    int taken = 0;
    for (const fs::path& part : file.parent_path()) {
      if (taken++ < depth) folder /= part;
    }
    return folder.string();
  };
  Arrows arrows;
  for (const auto& [file, includes] : includes_by_file()) {
    for (const std::string& include : includes) {
      const std::string to = folder_of(include.substr(1));
      if (include.starts_with('"') && to != folder_of(file)) arrows.emplace(folder_of(file), to);
    }
  }
  return arrows;
}

// Takes away those that nothing leads to or that lead nowhere, until only circles are left.
Arrows in_circles(Arrows arrows) {
  for (bool shrank = true; shrank;) {
    std::set<std::string> starts;
    std::set<std::string> ends;
    for (const auto& [from, to] : arrows) {
      starts.insert(from);
      ends.insert(to);
    }
    shrank = std::erase_if(arrows, [&](const auto& arrow) {
               return !ends.contains(arrow.first) || !starts.contains(arrow.second);
             }) > 0;
  }
  return arrows;
}

TEST(Layers, NoFoldersIncludeEachOtherHoweverIndirectly) {
  EXPECT_EQ(in_circles({{"a", "b"}, {"b", "c"}, {"c", "b"}, {"c", "d"}}),
            (Arrows{{"b", "c"}, {"c", "b"}}));
  for (int depth = 1; depth <= 5; ++depth) {
    const Arrows arrows = arrows_between_folders(depth);
    EXPECT_FALSE(arrows.empty());
    EXPECT_EQ(in_circles(arrows), Arrows{}) << "at depth " << depth;
  }
}

TEST(Layers, NoFolderIsCrowded) {
  std::map<std::string, int> files;
  for (const auto& source : includes_by_file()) ++files[fs::path(source.first).parent_path()];
  for (const auto& [folder, count] : files) EXPECT_LE(count, 32) << folder;
}

TEST(Layers, WhatPuzzlesShareKnowsNoneOfThem) {
  for (const std::string folder : {"base", "io", "records", "rows", "run"}) {
    EXPECT_EQ(includes_of("engine/" + folder, {"boggle/", "search/", "regions/", "puzzles/"}), "");
  }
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
  for (const char* files : {"core/plain", "engine/puzzles/boggle/checker"}) {
    EXPECT_EQ(
        includes_of(files, {"boggle/solver", "batch_solver", "boggle/tracer", "boggle/kernels",
                            "game/trie", "large_board_solver", "level_search", "boggle/appraiser"}),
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
