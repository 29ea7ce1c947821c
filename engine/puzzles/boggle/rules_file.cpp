// Reads the rules of a game from JSON: a user's file, or the text of a built-in game.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <vector>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/io/text_stream.h"
#include "engine/puzzles/boggle/game.h"

namespace gridwalk::boggle {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kBuiltInRules{{
    {"boggle",
     R"({"min_length": 3, "q": "qu", "points": {"3": 1, "5": 2, "6": 3, "7": 5, "8": 11}})"},
    {"plain", R"({"min_length": 1, "q": "plain", "points": {"1": 1}})"},
    {"big", R"({"base": "boggle", "min_length": 4})"},
    {"super-big", R"({"base": "big", "points_per_extra_letter": 2,
                      "points": {"4": 1, "5": 2, "6": 3, "7": 5, "8": 11, "9": 18}})"},
    {"word-hunt", R"({"min_length": 3, "q": "plain", "points_per_extra_letter": 400,
                      "points": {"3": 100, "4": 400, "5": 800, "6": 1400}})"},
    {"ruzzle", R"({"min_length": 2, "q": "plain",
                   "points": {"2": 0, "5": 5, "6": 10, "7": 15, "8": 20, "9": 25},
                   "letter_values": {"aeilnorst": 1, "du": 2, "gm": 3, "bcfhpvwy": 4,
                                     "k": 5, "x": 8, "jqz": 10}})"},
}};

constexpr std::array<std::string_view, 3> kQTileNames{"qu", "plain", "either"};

// Keeps the score of any board exact in every JSON reader.
constexpr std::uint64_t kMostPoints = 1'000'000;

std::optional<std::string_view> built_in_rules(std::string_view name) {
  for (const auto& [known, json] : kBuiltInRules) {
    if (known == name) return json;
  }
  return std::nullopt;
}

std::string built_in_rules_names() {
  std::string names;
  for (const auto& [name, json] : kBuiltInRules) names += fmt::format(", {}", name);
  return names.substr(2);
}

class RulesReader {
 public:
  explicit RulesReader(std::string_view source) : source_(source) {}

  Rules read(std::string_view json) {
    simdjson::dom::parser parser;
    simdjson::dom::object root;
    if (parser.parse(json.data(), json.size()).get(root) != simdjson::SUCCESS) {
      throw UsageError(fmt::format("{}: the rules are not one valid JSON object", source_));
    }
    if (Element base; root["base"].get(base) == simdjson::SUCCESS) read_base(base);
    std::set<std::string_view> seen;
    for (const auto [key, value] : root) {
      if (!seen.insert(key).second) refuse(key, "is there twice");
      read_member(key, value);
    }
    return rules_;
  }

 private:
  using Element = simdjson::dom::element;

  void read_base(Element value) {
    const auto json = value.is_string() ? built_in_rules(value) : std::nullopt;
    if (!json) refuse("base", "must be one of " + built_in_rules_names());
    rules_ = RulesReader(source_).read(*json);
  }

  void read_member(std::string_view key, Element value) {
    if (key == "min_length") {
      rules_.min_length = static_cast<int>(whole(key, value, 1, kMaxListedWordLetters));
    } else if (key == "neighbours") {
      const std::uint64_t count = value.is_uint64() ? std::uint64_t(value) : 0;
      if (count != 4 && count != 8) refuse(key, "must be 4 or 8");
      rules_.neighbours = static_cast<Neighbours>(count);
    } else if (key == "q") {
      const auto* const q =
          std::ranges::find(kQTileNames, value.is_string() ? std::string_view(value) : "");
      if (q == kQTileNames.end()) refuse(key, R"(must be "qu", "plain" or "either")");
      rules_.q = static_cast<QTile>(q - kQTileNames.begin());
    } else if (key == "points") {
      read_points(value);
    } else if (key == "points_per_extra_letter") {
      rules_.points_per_extra_letter = whole(key, value, 0, kMostPoints);
    } else if (key == "letter_values") {
      read_letter_values(value);
    } else if (key != "base" && key != "description") {
      refuse(key,
             "is not a key of a rules file; those are base, description, min_length, neighbours, "
             "q, points, points_per_extra_letter and letter_values");
    }
  }

  void read_points(Element table) {
    if (!table.is_object() || table.get_object().size() == 0) {
      refuse("points", R"(must be an object from word lengths to points, as {"3": 1, "5": 2})");
    }
    rules_.points.clear();
    for (const auto [length_text, value] : simdjson::dom::object(table)) {
      const std::string key = fmt::format("points.{}", length_text);
      const std::size_t length = parse_number<std::size_t>(length_text).value_or(0);
      if (length < 1 || length > kMaxListedWordLetters) {
        refuse(key, fmt::format("is not a word length from 1 to {}", kMaxListedWordLetters));
      }
      if (!rules_.points.emplace(length, whole(key, value, 0, kMostPoints)).second) {
        refuse(key, "is there twice");
      }
    }
  }

  void read_letter_values(Element table) {
    if (!table.is_object()) {
      refuse("letter_values", R"(must be an object from letters to points, as {"ae": 1, "z": 8})");
    }
    std::set<char32_t> seen;
    for (const auto [letters, value] : simdjson::dom::object(table)) {
      const std::string key = fmt::format("letter_values.{}", letters);
      const std::string normal = to_nfc(letters);
      const std::string folded = match_key(normal, false);
      std::string_view written = normal;
      for (std::string_view left = folded; !left.empty();) {
        const char32_t letter = take_code_point(left);
        if (!is_letter(letter)) refuse(key, "has a character that is not a letter");
        // A final form of Hebrew may have a value of its own, but that of the usual form counts.
        const bool is_final = !written.empty() && is_hebrew_final(take_code_point(written));
        const std::uint64_t points = whole(key, value, 0, kMostPoints);
        if (!is_final && !seen.insert(letter).second) refuse(key, "gives a letter a second value");
        if (!is_final || !seen.contains(letter)) rules_.letter_values[letter] = points;
      }
    }
  }

  std::uint64_t whole(std::string_view key, Element value, std::uint64_t least,
                      std::uint64_t most) const {
    std::uint64_t number = 0;
    if (value.get(number) != simdjson::SUCCESS || number < least || number > most) {
      refuse(key, fmt::format("must be a whole number from {} to {}", least, most));
    }
    return number;
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view problem) const {
    throw UsageError(fmt::format("{}: \"{}\" {}", source_, key, problem));
  }

  std::string_view source_;
  Rules rules_;
};

}  // namespace

Rules parse_rules(std::string_view json, std::string_view name) {
  return RulesReader(name).read(json);
}

Rules load_rules(const TextInput& name_or_file) {
  const std::string& name = name_or_file.name;
  if (const auto json = built_in_rules(name)) return parse_rules(*json, name);
  if (std::error_code ignored; !name_or_file.bytes && !std::filesystem::exists(name, ignored)) {
    throw UsageError("rules",
                     fmt::format("{} is not a file, nor one of {}", name, built_in_rules_names()));
  }
  return blaming("rules", [&] { return parse_rules(read_small_file(name_or_file), name); });
}

bool is_built_in_game(std::string_view name) { return built_in_rules(name).has_value(); }

std::string_view name_of(QTile q) { return kQTileNames[static_cast<std::size_t>(q)]; }

std::string to_json(const Rules& rules) {
  std::vector<std::string> points;
  for (const auto& [length, value] : rules.points) {
    points.push_back(fmt::format("\"{}\":{}", length, value));
  }
  std::vector<std::string> values;
  for (const auto& [point, value] : rules.letter_values) {
    std::string letter;
    append_code_point(letter, point);
    values.push_back(fmt::format("\"{}\":{}", letter, value));
  }
  return fmt::format(R"({{"min_length":{},"neighbours":{},"q":"{}","points":{{{}}},)"
                     R"("points_per_extra_letter":{},"letter_values":{{{}}}}})",
                     rules.min_length, static_cast<int>(rules.neighbours), name_of(rules.q),
                     fmt::join(points, ","), rules.points_per_extra_letter, fmt::join(values, ","));
}

}  // namespace gridwalk::boggle
