// Which options each of Python's functions takes as keywords.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "tools/options/invocation.h"

namespace gridwalk {
namespace {

struct Function {
  std::string_view name;
  void (*declare)(Invocation&);
  std::vector<std::string_view> without{};
};

// A solver takes the options of its game, and none of a job's.
template <void (*kDeclare)(Invocation&)>
void declare_game(Invocation& call) {
  kDeclare(call);
  call.options.all().remove_if([](const Option& option) {
    return option.group != group::kGame && option.group != group::kWordList &&
           option.name != "kernel" && option.name != "encoding";
  });
}

template <void (*kDeclare)(Invocation&)>
void declare_with_shard(Invocation& call) {
  kDeclare(call);
  call.add_shard_option();
}

// No prompt of a dataset depends on another.
template <void (*kDeclare)(Invocation&)>
void declare_dataset(Invocation& call) {
  kDeclare(call);
  call.options.find("prompts")->set("");
  call.machine.threads = 1;
  call.options.remove(
      {"unique", "prompts", "top", "summary", "by", "word-counts", "requests", "keep", "threads"});
}

const std::vector<Function>& functions() {
  static const std::vector<Function> all{
      {"PlayBoggle", declare_game<declare_boggle>},
      {"PlaySearch",
       declare_game<declare_search>,
       {"word", "words", "word-column", "kernel", "encoding"}},
      {"PlayRegions", declare_game<declare_regions>, {"encoding"}},
      {"QueryBoggle", declare_boggle},
      {"QuerySearch", declare_search},
      {"QueryRegions", declare_regions},
      {"GenerateBoggle", declare_with_shard<declare_generate_boggle>},
      {"GenerateSearch", declare_with_shard<declare_generate_search>},
      {"GenerateRegions", declare_with_shard<declare_generate_regions>},
      {"DatasetBoggle", declare_dataset<declare_generate_boggle>},
      {"DatasetSearch", declare_dataset<declare_generate_search>},
      {"DatasetRegions", declare_dataset<declare_generate_regions>},
      {"VerifyBoggle", declare_verify<boggle::Puzzle>, {"input-format"}},
      {"VerifySearch", declare_verify<search::Puzzle>, {"input-format"}},
      {"VerifyRegions", declare_verify<regions::Puzzle>, {"input-format"}},
      {"Mark", declare_reward},
      {"Pack", declare_pack, {"word", "words"}},
      {"Show", declare_show},
      {"Optimize", declare_optimize},
      {"Prove", declare_prove}};
  return all;
}

std::string type_of(const Option& option) {
  // For each Option::Type.
  constexpr auto kTypes = std::to_array<std::string_view>(
      {"bool", "int", "float", "Size", "", "str", "Texts", "Texts", "Texts",
       "str | tuple[int, int]", "Path | IO[str]", "Words", "Requests", "Path"});
  if (option.game != nullptr) return "WordList";
  if (option.name == "dice") return "Dice";
  if (option.choices.empty()) return std::string(kTypes.at(static_cast<std::size_t>(option.type)));
  if (option.choices.front() == "true") return "bool";
  const bool are_numbers = option.choices.front().front() <= '9';
  return fmt::format("Literal[{0}{1}{0}]", are_numbers ? "" : "\"",
                     fmt::join(option.choices, are_numbers ? ", " : "\", \""));
}

}  // namespace

std::string keyword_of_option(std::string_view name) {
  if (name == "input_format") return "a list of rows";  // which settles what that option does
  std::string keyword(name == "dict" ? "word_list" : name);
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

void declare_function(std::string_view name, Invocation& call) {
  const Function& function = *std::ranges::find(functions(), name, &Function::name);
  function.declare(call);
  call.options.remove(function.without);
  call.options.remove({"format", "board"});
}

std::string keyword_types() {
  std::string text =
      R"("""The keywords of each function, for type checkers and editors. The build writes this file."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import IO, TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from gridwalk._boggle import Boggle

Path: TypeAlias = str | PathLike[str]
Words: TypeAlias = Path | Iterable[str]
WordList: TypeAlias = "Words | Boggle"
Dice: TypeAlias = Path | Iterable[str | Iterable[str]]
Texts: TypeAlias = str | Sequence[str]
Size: TypeAlias = str | tuple[int, int]
Requests: TypeAlias = Path | IO[str] | IO[bytes] | Iterable[Mapping[str, Any]]
)";
  std::set<std::string> files;
  for (const Function& function : functions()) {
    Invocation call;
    declare_function(function.name, call);
    if (function.name == "PlayBoggle") call.options.remove({"dict"});  // an argument of its own
    text += fmt::format("\n\nclass {}(TypedDict, total=False):\n", function.name);
    for (const Option& option : call.options.all()) {
      text += fmt::format("    {}: '{} | None'\n", keyword_of_option(option.name), type_of(option));
      if (option.names_file()) files.insert(keyword_of_option(option.name));
    }
  }
  return text + fmt::format("\n\nFILES = (\"{}\")\n", fmt::join(files, "\", \""));
}

}  // namespace gridwalk
