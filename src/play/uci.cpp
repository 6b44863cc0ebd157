#include "play/uci.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>

#include "ashta/perft.hpp"
#include "game/history.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"

namespace ashta::play {
namespace {

/// The words after `first` and before `last`, or to the end. They are not decoded, as they may name a file.
std::string bytes_between(Words words, std::string_view first, std::string_view last) {
  const auto start = std::ranges::find(words, first);
  if (start == words.end()) return {};
  return fmt::format("{}", fmt::join(start + 1, std::find(start + 1, words.end(), last), " "));
}

std::string words_between(Words words, std::string_view first, std::string_view last) {
  return decoded(bytes_between(words, first, last));
}

/// A GUI has no flags, so advice about them is left out.
std::string error_line(const Error& error) { return "info string " + fault_in(error).cause; }

/// The number after the word `name`. A negative one reads as 0, since a GUI may send that for an expired
/// clock.
std::optional<std::uint64_t> number_after(Words words, std::string_view name) {
  const auto found = std::ranges::find(words, name);
  if (found == words.end() || found + 1 == words.end()) return std::nullopt;
  return parse_whole_number<std::uint64_t>(*(found + 1)).value_or(0);
}

int setting_within(const std::string& name, const std::string& value, int least, int most) {
  const auto number = parse_whole_number(value);
  if (!number || *number < least || *number > most)
    throw InputError(
        fmt::format("{} {}: write a number from {} to {}", name, in_quotes(decoded(value)), least, most));
  return *number;
}

std::vector<std::string> playable_names(const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const Section& section : catalogue.built_in()) names.push_back(section.name);
  for (const Section& section : catalogue.file().sections) {
    if (catalogue.variant(section).info.problems.empty() && std::ranges::count(names, section.name) == 0)
      names.push_back(section.name);
  }
  return names;
}

std::string variant_option(const RuleOptions& rules, const Catalogue& catalogue) {
  return fmt::format("option name UCI_Variant type combo default {} var {}",
                     rules.variant.empty() ? "chess" : rules.variant,
                     joined(playable_names(catalogue), " var "));
}

std::string info_line(const SearchResult& result) {
  const auto rate =
      static_cast<std::uint64_t>(static_cast<double>(result.nodes) / std::max(result.seconds, 1e-3));
  return fmt::format("info depth {} score {} {} nodes {} nps {} tbhits {} time {:.0f}{}{}", result.depth,
                     result.mate ? "mate" : "cp", result.mate.value_or(result.centipawns), result.nodes, rate,
                     result.table_hits, 1000 * result.seconds, result.line.empty() ? "" : " pv ",
                     joined(result.line, " "));
}

SearchLimits limits_given(Words words, const Game& game, double overhead) {
  const auto seconds = [&](std::string_view name) {
    return static_cast<double>(number_after(words, name).value_or(0)) / 1000;
  };
  const auto small = [&](std::string_view name) {
    return static_cast<int>(std::min<std::uint64_t>(number_after(words, name).value_or(0), 1000));
  };
  const bool white = game.white_to_move();
  SearchLimits limits;
  if (number_after(words, white ? "wtime" : "btime"))
    limits = limits_for_clock(seconds(white ? "wtime" : "btime") - overhead, seconds(white ? "winc" : "binc"),
                              small("movestogo"));
  if (number_after(words, "movetime"))
    limits = {.seconds = std::max({seconds("movetime") - overhead, seconds("movetime") / 2, 1e-4})};
  if (number_after(words, "depth")) limits.depth = std::max(small("depth"), 1);
  if (number_after(words, "mate")) limits.depth = (2 * small("mate")) + 8;
  if (const auto nodes = number_after(words, "nodes")) limits.nodes = std::max<std::uint64_t>(*nodes, 1);
  const auto listed = std::ranges::find(words, "searchmoves");
  for (const LegalMove& move : listed == words.end() ? std::vector<LegalMove>() : game.legal_moves()) {
    if (std::find(listed, words.end(), move.uci) != words.end()) limits.moves.push_back(move.uci);
  }
  return limits;
}

}  // namespace

UciSession::UciSession(RuleOptions rules, EngineOptions options, std::function<void(const std::string&)> say)
    : say_(std::move(say)),
      rules_(std::move(rules)),
      catalogue_(rules_.variants_file, rules_.variants_text),
      options_(std::move(options)),
      start_(start_game(resolve(rules_, catalogue_))),
      game_(start_),
      engine_(options_) {}

void UciSession::say(const std::string& line) {
  const std::scoped_lock lock(saying_);
  say_(line);
}

bool UciSession::hear(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line, " \t\r");
  // The protocol skips words that it does not know, and reads on.
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (words[place] == "quit") {
      // Scripts pipe "go perft" and "quit" together, and still want the count.
      if (is_counting_) finish();
      return false;
    }
    try {
      if (obey(words[place], Words(words).subspan(place + 1))) break;
    } catch (const Error& error) {
      say(error_line(error));
      break;
    }
  }
  return true;
}

bool UciSession::obey(std::string_view command, Words words) {
  if (command == "uci") {
    introduce();
  } else if (command == "isready") {
    const std::shared_ptr<void> answer(nullptr, [this](void*) { say("readyok"); });
    get_ready();
  } else if (command == "setoption") {
    finish();
    set_option(words);
  } else if (command == "ucinewgame") {
    finish();
    is_ready_ = false;
  } else if (command == "position") {
    finish();
    set_position(words);
  } else if (command == "go") {
    finish();
    go(words);
  } else if (command == "stop" || command == "ponderhit") {
    halt();
  } else if (command == "d") {
    say("Fen: " + game_.fen());
  } else {
    return false;
  }
  return true;
}

void UciSession::introduce() {
  say("id name Ashtapada " ASHTA_VERSION);
  say("id author the Ashtapada project");
  say(fmt::format("option name Hash type spin default {} min 1 max 1048576", options_.hash_megabytes));
  say(fmt::format("option name Threads type spin default {} min 1 max 256", options_.threads));
  say("option name Move Overhead type spin default 10 min 0 max 5000");
  say("option name UCI_Chess960 type check default false");
  say(variant_option(rules_, catalogue_));
  for (const auto& [name, path] :
       {std::pair("VariantPath", rules_.variants_file), {"TablesPath", options_.tables}})
    say(fmt::format("option name {} type string default {}", name,
                    path.empty() ? "<empty>" : printable(path_text(path))));
  say("uciok");
}

void UciSession::change_rules(const RuleOptions& rules, const Catalogue& catalogue, bool shuffled) {
  Variant variant = resolve(rules, catalogue);
  variant.castling.shuffled |= shuffled;
  game_ = start_ = start_game(variant);
  rules_ = rules;
  shuffled_ = shuffled;
  is_ready_ = false;
}

void UciSession::set_option(Words words) {
  const std::string name = lower_case(words_between(words, "name", "value"));
  std::string value = bytes_between(words, "value", "");
  if (value == "<empty>") value.clear();
  if (name == "uci_variant") {
    change_rules({.variant = decoded(value), .variants_file = rules_.variants_file}, catalogue_, shuffled_);
  } else if (name == "uci_chess960") {
    change_rules(rules_, catalogue_, lower_case(value) == "true");
  } else if (name == "variantpath") {
    Catalogue catalogue(value);
    const bool keeps_variant = std::ranges::count(playable_names(catalogue), rules_.variant) > 0;
    change_rules({.variant = keeps_variant ? rules_.variant : "chess", .variants_file = value}, catalogue,
                 shuffled_);
    catalogue_ = std::move(catalogue);
    say(variant_option(rules_, catalogue_));
  } else if (name == "move overhead") {
    overhead_seconds_ = setting_within("Move Overhead", value, 0, 5000) / 1000.0;
  } else {
    set_engine_option(name, value);
  }
}

void UciSession::set_engine_option(const std::string& name, const std::string& value) {
  EngineOptions options = options_;
  if (name == "hash") {
    options.hash_megabytes = static_cast<std::uint64_t>(setting_within("Hash", value, 1, 1 << 20));
  } else if (name == "threads") {
    options.threads = setting_within("Threads", value, 1, 256);
  } else if (name == "tablespath") {
    options.tables = value;
  } else {
    throw InputError("no option is named " + in_quotes(name));
  }
  Engine engine(options);
  engine.start(game_);
  engine_ = std::move(engine);
  options_ = options;
}

void UciSession::set_position(Words words) {
  const std::string fen = words_between(words, "fen", "moves");
  if (fen.empty() && std::ranges::count(words, "startpos") == 0)
    throw InputError("position needs startpos, or fen and a FEN");
  Game game = fen.empty() ? start_ : start_.from(fen);
  const std::string moves = words_between(words, "moves", "");
  for (const std::string_view move : words_of(moves)) game.play(move);
  game_ = game;
}

void UciSession::get_ready() {
  if (!is_ready_) engine_.start(game_);
  is_ready_ = true;
}

void UciSession::go(Words words) {
  const auto depth = number_after(words, "perft");
  is_counting_ = depth.has_value();
  if (depth) {
    const auto plies = static_cast<int>(std::min<std::uint64_t>(*depth, deepest_perft + 1));
    is_endless_ = false;
    thinker_ = std::jthread([this, plies](const std::stop_token& stop) { count_games(plies, stop); });
    return;
  }
  get_ready();
  const SearchLimits limits = limits_given(words, game_, overhead_seconds_);
  is_endless_ = std::ranges::count(words, "infinite") + std::ranges::count(words, "ponder") > 0 ||
                (limits.depth == 0 && limits.nodes == 0 && limits.seconds == 0);
  thinker_ = std::jthread([this, limits](const std::stop_token& stop) { think(limits, stop); });
}

void UciSession::count_games(int depth, const std::stop_token& stop) {
  try {
    const Perft counts = perft(game_, {.depth = depth}, {.threads = options_.threads, .stop = stop});
    for (const PerftBranch& branch : counts.branches)
      say(fmt::format("{}: {}", branch.move.uci, branch.nodes));
    say("\nNodes searched: " + counts.nodes);
  } catch (const Error& error) {
    say(error_line(error));
  }
}

void UciSession::think(const SearchLimits& limits, const std::stop_token& stop) {
  const SearchResult result =
      engine_.search(game_, limits, stop, [this](const SearchResult& so_far) { say(info_line(so_far)); });
  if (result.line.empty()) say(info_line(result));
  if (is_endless_) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
  }
  say("bestmove " + (result.line.empty() ? "(none)" : result.line.front()));
}

void UciSession::halt() {
  thinker_.request_stop();
  if (thinker_.joinable()) thinker_.join();
}

void UciSession::finish() {
  if (is_endless_) thinker_.request_stop();
  if (thinker_.joinable()) thinker_.join();
}

}  // namespace ashta::play
