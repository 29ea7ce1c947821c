// The options that belong to no one puzzle.
#include <fmt/format.h>

#include <random>

#include "engine/base/errors.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/io/text_decoder.h"
#include "tools/options/invocation.h"

namespace gridwalk {
namespace {

Kernel kernel_to_use(const std::string& name) {
  const Kernel kernel = kernel_named(name).value_or(best_kernel());
  if (cpu_runs(kernel)) return kernel;
  throw UsageError("kernel", fmt::format("this CPU cannot run {}; its best is {}",
                                         kernel_name(kernel), kernel_name(best_kernel())));
}

Shard shard_of(std::string_view option, const std::string& text) {
  const std::size_t slash = text.find('/');
  const auto index = parse_number<std::uint64_t>(text.substr(0, slash));
  const auto count = slash == std::string::npos
                         ? std::nullopt
                         : parse_number<std::uint64_t>(text.substr(slash + 1));
  if (index && count && *index < *count) return {*index, *count};
  throw UsageError(option, fmt::format("'{}' is not I/N with I from 0 to N-1, as in 0/8", text));
}

// NAME or NAME=NEW. The last sign counts, so that a=b= is the column a=b.
void add_key_option(Options& options, std::string_view name, std::vector<KeptKey>& keys,
                    std::string_view help) {
  Option& option = options.add(name, Option::Type::kTexts, keys, help,
                               [](auto&&...) { return std::vector<KeptKey>(); });
  option.store = [&keys](std::string_view flag, const std::string& text) {
    const std::size_t sign = std::min(text.rfind('='), text.size());
    const std::string old_name = text.substr(0, sign);
    const KeptKey key{old_name, sign + 1 < text.size() ? text.substr(sign + 1) : old_name, flag};
    if (key.name.empty() || !is_valid_utf8(text))
      throw UsageError(flag, excerpt(text) + " cannot be the name of a column or key");
    const auto same = std::ranges::find(keys, key.new_name, &KeptKey::new_name);
    if (same == keys.end()) return keys.push_back(key);
    if (same->name != key.name)
      throw UsageError(flag, "two columns would have the name " + excerpt(key.new_name));
  };
}

}  // namespace

void Invocation::add_machine_options() {
  static const std::vector<std::string_view> kernels{"auto", "avx512", "avx2", "neon", "portable"};
  options.group(group::kRunning);
  options.number("threads", machine.threads,
                 "threads to use (default: every CPU that the process may use)", 1, 1024);
  options.choice("kernel", machine.kernel, kernels, "the instruction set (default: the CPU's best)",
                 [](std::size_t place) { return kernel_to_use(std::string(kernels[place])); });
}

void Invocation::add_row_options(const std::vector<FieldInfo>& own, bool reads_files,
                                 bool can_draw) {
  add_encoding_option();
  add_machine_options();
  fields = with_common_fields(own, reads_files);
  options.group(group::kOutput);
  options.text("fields", sink.fields,
               "which fields to write, in order; work for others is not done",
               Option::Type::kNames);
  options.choice(
      "format", sink.format, {kFormatNames.begin(), kFormatNames.begin() + (can_draw ? 4 : 3)},
      can_draw ? "the syntax of the results, or text to draw them (default: as the output is "
                 "named, or jsonl)"
               : "the syntax of the results (default: as the output is named, or jsonl)");
  if (reads_files) add_keep_option();
}

void Invocation::add_input_options() {
  InputOptions& input = source.input;
  options.group(group::kInput);
  options.choice("input-format", input.form, {"auto", "lines", "grid", "json", "csv"},
                 "the format of the input (default: detected)");
  options.size("size", input.size, "rows and columns of boards whose text does not show them");
  options.text("board-column", input.board_column,
               "the CSV column or JSON key of the board (default: board)");
}

void Invocation::add_encoding_option() {
  options.group(group::kInput);
  options.text("encoding", source.input.encoding,
               "of the files that have no byte order mark, such as windows-1252 (default: UTF-8)");
  options.finally([this] {
    if (options.has("encoding")) const TextDecoder refuses_unknown(source.input.encoding);
    for (const Option& option : options.all()) {
      if (option.file != nullptr && *option.file && (*option.file)->encoding.empty())
        (*option.file)->encoding = source.input.encoding;
    }
  });
}

void Invocation::add_keep_option() {
  options.group(group::kOutput);
  add_key_option(
      options, "keep NAME", source.input.keep,
      "copy this column or key of the input to its result; NAME=NEW renames it; repeatable");
}

void Invocation::add_by_option() {
  add_key_option(options, "by NAME", sink.by,
                 "a summary for each value of this field, column or key, such as day or "
                 "metadata.difficulty.level; NAME=NEW renames it; repeatable");
}

void Invocation::add_shard_option() {
  options.group(group::kJob);
  options.add("shard", Option::Type::kShard, shard,
              "do share I of N, from 0; merge joins the parts", shard_of);
}

void Invocation::add_reductions(bool has_rank, bool has_words) {
  options.group(group::kSelection);
  if (has_rank)
    options.number(
        "top K", sink.top,
        "write only the K lines with the highest score or most captured cells, best first", 1,
        10'000'000);
  options.flag("summary", sink.summary,
               "write one line: the counts, and the spread of each number");
  add_by_option();
  if (has_words)
    options.flag("word-counts", sink.word_counts,
                 "write a line for each word, with how many boards have it");
}

std::optional<std::uint64_t> Invocation::choose_seed(std::optional<std::uint64_t> earlier) {
  const Option* const option = options.find("seed");
  if (option == nullptr || options.has("seed")) return std::nullopt;
  if (shard)
    throw UsageError(fmt::format("{} needs a {} that all the shards share", option_name("shard"),
                                 option_name("seed")));
  std::random_device device;
  const std::uint64_t seed =
      earlier.value_or((std::uint64_t{device()} << 32 | device()) >> 11);  // exact in JSON
  option->set(std::to_string(seed));
  return seed;
}

void add_seed(Options& options, std::uint64_t& seed) {
  options.number("seed S", seed,
                 "the same seed gives the same output (default: a new one, which is logged)");
}

void add_difficulty(Options& options, std::optional<Difficulty>& difficulty) {
  options.choice("difficulty", difficulty, {"easy", "medium", "hard"},
                 "grade by the reasoning needed; it sets the defaults of the other options");
}

void add_shape(Options& options, std::optional<Size>& size, std::optional<std::string>& shape,
               std::string_view size_help) {
  options.size("size", size, size_help);
  options.text("shape", shape, "an outline with holes, as .xx./xxxx/.xx.", Option::Type::kRows);
}

void add_solve_options(Invocation& call, const std::vector<FieldInfo>& fields,
                       std::string_view board_syntax) {
  call.board_syntax = board_syntax;
  call.options.group(group::kInput);
  call.options.texts("board TEXT", call.source.input.boards,
                     "solve this board, written as in a file; repeatable");
  call.add_input_options();
  call.add_row_options(fields, /*reads_files=*/true, /*can_draw=*/true);
}

void add_generate_options(Invocation& call, DatasetSettings& settings,
                          const std::vector<FieldInfo>& fields) {
  Options& options = call.options;
  options.group(group::kPuzzles);
  options.number("count", settings.count, "how many puzzles (default: 1)", 0, INT64_MAX);
  add_seed(options, settings.seed);
  add_difficulty(options, settings.difficulty);
  options.group(group::kDataset);
  options.choice("split", settings.split, {"train", "validation", "test"},
                 "make only boards of this split; no seed gives them to another");
  options.flag("unique", settings.unique, "no board is a rotation or reflection of an earlier one");
  options.flag(
      "prompts", settings.prompts,
      "write {question, answer, metadata} records, of medium difficulty unless given another");
  options.file("template", Option::Type::kFile, settings.prompt_template,
               "write prompts in these words, with places {board}, {rows}, {columns}, {rules}, "
               "{answer_format}, and for search {word}");
  options.finally([&options] { options.refuse_together("unique", "shard"); });
  call.add_row_options(fields, /*reads_files=*/false);
}

void declare_reward(Invocation& call) {
  call.settings<RewardSettings>();
  call.add_reductions(/*has_rank=*/false, /*has_words=*/false);
  call.add_row_options(reward_fields(), /*reads_files=*/true);
  call.options.remove({"kernel"});
}

void declare_show(Invocation& call) {
  auto& settings = call.settings<ShowSettings>();
  Options& options = call.options;
  add_game_options(options, settings.regions);
  options.remove({"neighbours"});  // Boggle's serves every puzzle
  add_game_options(options, settings.boggle);
  options.group(group::kGame);
  add_line_options(options, settings.search.lines);
  options.remove({"dict", "hide", "offensive", "proper-names", "word-column"});
  options.group(group::kOwn);
  options.flag("html", settings.draw.html,
               "write one page, on which choosing a word draws its path");
  options.flag("puzzles", settings.draw.puzzles,
               "with --html: pages to print, with the answers in a key at the end");
  options.flag("large-print", settings.draw.large_print,
               "such pages in large type, one for each puzzle");
  options.flag("svg", settings.draw.svg, "write one puzzle as a picture");
  options.flag("answer", settings.draw.answer, "with --svg: draw its answer");
  options.text("title TEXT", settings.draw.title, "with --html or --svg: the heading");
  options.text("word WORD", settings.draw.word,
               "draw this word's path on each board with several words");
  call.add_encoding_option();
}

}  // namespace gridwalk
