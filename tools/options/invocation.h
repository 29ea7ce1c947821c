// One use of a command, by the program or by Python: its options, and all that they fill in.
#pragma once

#include <any>
#include <string>

#include "engine/commands/commands.h"
#include "engine/run/job/job_state.h"
#include "tools/options/option.h"

namespace gridwalk {

// The headings of help, in its order.
namespace group {
constexpr std::string_view kPuzzles = "What to make";
constexpr std::string_view kGame = "The game";
constexpr std::string_view kWordList = "The word list";
constexpr std::string_view kOwn = "Options";
constexpr std::string_view kDataset = "Datasets";
constexpr std::string_view kSelection = "Selecting and summarising";
constexpr std::string_view kInput = "Input";
constexpr std::string_view kOutput = "Output";
constexpr std::string_view kJob = "Long jobs";
constexpr std::string_view kRunning = "Speed and logging";
inline constexpr std::array kAll{kOwn,       kPuzzles, kGame,   kWordList, kDataset,
                                 kSelection, kInput,   kOutput, kJob,      kRunning};
}  // namespace group

// Its options point into it, so it stays where it is.
class Invocation {
 public:
  Invocation() = default;
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;

  // Those of the command, which the first call chooses.
  template <typename Settings>
  Settings& settings() {
    if (settings_.has_value()) return std::any_cast<Settings&>(settings_);
    Settings& own = settings_.emplace<Settings>();
    make_task = [this, &own] { return gridwalk::make_task(own, source, sink, machine); };
    return own;
  }

  void add_machine_options();  // threads, kernel
  // Those, the encoding, and how rows of these fields are written.
  void add_row_options(const std::vector<FieldInfo>& own, bool reads_files, bool can_draw = false);
  void add_input_options();  // input-format, size, board-column
  void add_encoding_option();
  void add_keep_option();
  void add_by_option();  // to the current group
  void add_shard_option();
  void add_reductions(bool has_rank, bool has_words);

  // For a command that has a seed and was given none: takes `earlier`, or else a new one, and
  // returns it.
  std::optional<std::uint64_t> choose_seed(std::optional<std::uint64_t> earlier = std::nullopt);

  Options options;
  Source source;
  Sink sink;
  Machine machine;
  std::optional<Shard> shard;
  std::function<Task()> make_task;  // once the options are applied

  // For help.
  std::vector<FieldInfo> fields;
  std::string_view board_syntax;

 private:
  std::any settings_;
};

// Options that several commands have.
void add_seed(Options& options, std::uint64_t& seed);
void add_difficulty(Options& options, std::optional<Difficulty>& difficulty);
void add_shape(Options& options, std::optional<Size>& size, std::optional<std::string>& shape,
               std::string_view size_help);
void add_list_options(Options& options, ListOptions& list);
void add_game_options(Options& options, boggle::Options& game);
void add_game_options(Options& options, search::Options& game);
void add_game_options(Options& options, regions::Options& game);

constexpr std::string_view kDirectionsHelp =
    "with --straight: compass points such as e,s,se; or easy (e,s), medium (e,s,se,ne) or hard "
    "(all; the default)";
void add_line_options(Options& options, search::LineRule& lines,
                      std::string_view directions_help = kDirectionsHelp);
void add_directions(Options& options, std::optional<Directions>& directions,
                    std::string_view help = kDirectionsHelp);
// Ties --directions to --straight, and gives --neighbours its meaning for straight lines.
void add_line_checks(Options& options, std::optional<Directions>& directions);

inline void add_neighbours(Options& options, auto& setting, std::string_view help) {
  options.choice("neighbours", setting, {"4", "8"}, help, [](std::size_t place) {
    return place == 0 ? Neighbours::kFour : Neighbours::kEight;
  });
}

// What every puzzle's solving and generate have, beside their own options.
void add_solve_options(Invocation& call, const std::vector<FieldInfo>& fields,
                       std::string_view board_syntax);
void add_generate_options(Invocation& call, DatasetSettings& settings,
                          const std::vector<FieldInfo>& fields);

// Each makes an invocation that of one command.
void declare_boggle(Invocation& call);
void declare_search(Invocation& call);
void declare_regions(Invocation& call);
void declare_generate_boggle(Invocation& call);
void declare_generate_search(Invocation& call);
void declare_generate_regions(Invocation& call);
void declare_pack(Invocation& call);
void declare_optimize(Invocation& call);
void declare_prove(Invocation& call);
void declare_reward(Invocation& call);
void declare_show(Invocation& call);

template <typename Puzzle>
void declare_verify(Invocation& call) {
  auto& settings = call.settings<VerifySettings<Puzzle>>();
  add_game_options(call.options, settings.options);
  call.add_input_options();
  call.options.fraction("sample", settings.sample,
                        "check only this share of the records, such as 0.01");
  call.add_row_options(Puzzle::verdict_fields(), /*reads_files=*/true);
  call.options.remove({"kernel"});
}

// How Python spells an option: "min-words" is min_words.
std::string keyword_of_option(std::string_view name);

// Makes an invocation that of a function, which goes by the name of its keywords' type, such as
// QueryBoggle.
void declare_function(std::string_view name, Invocation& call);

// The module gridwalk._keywords, which has those types.
std::string keyword_types();

}  // namespace gridwalk
