// A table of typed options, each bound to the setting that it fills in. Flags, help, the manual
// page, completion, Python's keywords and their types, and the columns of requests all come from
// it. Values are read strictly, and every mistake is a UsageError that names the option.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/record_view.h"

namespace gridwalk {

namespace boggle {
class Game;
}

struct Option {
  enum class Type {
    kSwitch,
    kNumber,
    kFraction,
    kSize,
    kChoice,
    kText,
    kTexts,  // it may be repeated
    kNames,  // between commas
    kRows,   // between slashes
    kShard,
    // The rest name files.
    kFile,
    kWordList,
    kRecords,
    kNameOrFile,
    kOutput,
    kOptionalOutput,
    kOutputFolder,
  };

  std::string_view name;  // without dashes
  Type type;
  std::string_view help;
  std::function<void(std::string_view name, const std::string& text)> store;
  std::function<void()> clear;
  std::string_view group{};   // its heading in help, which hides an option that has none
  std::string placeholder{};  // for help alone
  char letter = 0;            // of a short form
  std::vector<std::string_view> choices{};
  std::optional<ListSource>* file = nullptr;
  std::shared_ptr<const boggle::Game>* game = nullptr;  // which may stand for that file

  std::vector<std::string> values{};  // as a front gave them; a switch has an empty one
  std::size_t applied = 0;            // how many of them are in the setting

  bool names_file() const { return type >= Type::kFile; }
  bool is_written() const { return type >= Type::kOutput; }

  void set(const std::string& text) const { store(name, text); }
  void apply() {
    while (applied < values.size()) set(values[applied++]);
  }
};

// Both throw UsageError.
std::uint64_t number_between(std::string_view option, const std::string& text, std::uint64_t least,
                             std::uint64_t most);
std::size_t place_among(std::string_view option, const std::string& text,
                        const std::vector<std::string_view>& choices);

// It borrows the settings. A name may go on with what help calls the value, as in "top K".
class Options {
 public:
  // Of the options that are added from here on.
  void group(std::string_view heading) { group_ = heading; }

  // `parse(name, text)` makes the setting's value.
  template <typename Setting, typename Parse>
  Option& add(std::string_view name, Option::Type type, Setting& setting, std::string_view help,
              Parse parse) {
    using Plain = decltype(plain(setting));
    return add({name, type, help,
                [&setting, parse](auto option, const std::string& text) {
                  setting = static_cast<Plain>(parse(option, text));
                },
                [&setting] { setting = Setting(); }});
  }

  Option& flag(std::string_view name, bool& setting, std::string_view help);
  Option& size(std::string_view name, std::optional<Size>& setting, std::string_view help);
  Option& texts(std::string_view name, std::vector<std::string>& setting, std::string_view help);
  Option& file(std::string_view name, Option::Type type, std::optional<ListSource>& setting,
               std::string_view help);

  Option& text(std::string_view name, auto& setting, std::string_view help,
               Option::Type type = Option::Type::kText) {
    return add(name, type, setting, help,
               [](auto /*option*/, const std::string& text) { return text; });
  }

  Option& number(std::string_view name, auto& setting, std::string_view help,
                 std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) {
    return add(name, Option::Type::kNumber, setting, help,
               [=](auto option, const std::string& text) {
                 return number_between(option, text, least, most);
               });
  }

  Option& fraction(std::string_view name, auto& setting, std::string_view help) {
    return add(name, Option::Type::kFraction, setting, help, fraction_of);
  }

  // The choices are in the order of an enum's values, unless `of_place` gives the value of each.
  template <typename OfPlace = std::identity>
  Option& choice(std::string_view name, auto& setting, const std::vector<std::string_view>& choices,
                 std::string_view help, OfPlace of_place = {}) {
    const auto parse = [=](auto option, const auto& text) {
      return of_place(place_among(option, text, choices));
    };
    return offer(choices, add(name, Option::Type::kChoice, setting, help, parse));
  }

  // For what depends on several options: it is called once they are all applied.
  void finally(std::function<void()> step) { last_steps_.push_back(std::move(step)); }

  void remove(const std::vector<std::string_view>& names);
  std::list<Option>& all() { return all_; }
  const std::list<Option>& all() const { return all_; }
  Option* find(std::string_view name);  // or null

  // Of what a front has given.
  std::optional<std::string> given(std::string_view name) const;
  bool has(std::string_view name) const { return given(name).has_value(); }
  void refuse_together(std::string_view one, std::string_view other) const;

  // Puts that in the settings.
  void apply();
  // The same for a record, whose values take the place of those in the settings.
  void apply(const Request& request);
  std::vector<std::string> request_keys() const;

 private:
  template <typename Plain>
  static Plain plain(const Plain&);
  template <typename Plain>
  static Plain plain(const std::optional<Plain>&);

  static double fraction_of(std::string_view option, const std::string& text);
  static Option& offer(const std::vector<std::string_view>& choices, Option& option);
  Option& add(Option option);

  std::list<Option> all_;
  std::string_view group_;
  std::vector<std::function<void()>> last_steps_;
};

}  // namespace gridwalk
