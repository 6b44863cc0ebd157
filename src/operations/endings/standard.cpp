// Answers as lichess's tablebase server does, for its clients. It only reads stored tables of chess.
#include <algorithm>
#include <set>

#include "ashta/game.hpp"
#include "operations/endings/ending_options.hpp"
#include "operations/list.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// By the usual rule of chess: one knight, or only bishops of one colour.
bool lacks_mating_material(std::string_view placement) {
  std::string men;
  std::set<int> bishop_colours;
  int colour = 0;
  for (const char symbol : placement) {
    if (to_upper(symbol) == 'B') bishop_colours.insert(colour % 2);
    if (is_letter(symbol) && !contains("KB", to_upper(symbol))) men += to_upper(symbol);
    colour += is_digit(symbol) ? symbol - '0' : 1;
  }
  return men.empty() ? bishop_colours.size() < 2 : men == "N" && bishop_colours.empty();
}

struct Standing {
  bool is_checkmate = false;
  bool is_stalemate = false;
  bool is_dead = false;
  /// Nothing if no stored table has it.
  std::optional<Score> score;
};

Standing standing_of(const Game& game, const Prober& prober) {
  const std::string fen = game.fen();
  const std::vector<std::string_view> parts = words_of(fen);
  const bool is_stuck = game.legal_moves().empty();
  Standing standing{is_stuck && game.in_check(), is_stuck && !game.in_check(),
                    lacks_mating_material(parts[0])};
  if (is_stuck || standing.is_dead) {
    standing.score = Score{standing.is_checkmate ? Category::loss : Category::draw};
  } else if (parts[2] == "-" && std::ranges::count_if(parts[0], is_letter) <= 7) {
    standing.score = prober.score(fen);
  }
  return standing;
}

auto standing_json(const Standing& standing) {
  constexpr std::optional<int> not_held;
  const std::optional<Score>& score = standing.score;
  return object(field<"checkmate">(standing.is_checkmate), field<"stalemate">(standing.is_stalemate),
                field<"variant_win">(false), field<"variant_loss">(false),
                field<"insufficient_material">(standing.is_dead), field<"dtz">(not_held),
                field<"precise_dtz">(not_held), field<"dtm">(score ? score->dtm : not_held),
                field<"dtw">(not_held), field<"dtc">(not_held),
                field<"category">(score ? category_name(score->category) : "unknown"));
}

struct StandardMove {
  LegalMove move;
  bool is_zeroing = false;
  Standing after;
};

/// The opponent's quickest loss first, then what is not known, draws, and the opponent's slowest wins.
std::pair<int, int> best_first(const StandardMove& move) {
  constexpr std::array place_of_category{0, 2, 3};
  const std::optional<Score>& score = move.after.score;
  if (!score) return {1, 0};
  return {place_of_category.at(static_cast<std::size_t>(score->category)), -score->dtm};
}

struct StandardOperation {
  std::string fen;
  /// Clients send it, and it changes nothing here.
  std::string dtc;

  void declare(Options& table) {
    table.add("fen", fen).required();
    table.add("dtc", dtc);
  }

  struct Result {
    Standing position;
    std::vector<StandardMove> moves;
  };

  Result run(Context& context) {
    std::ranges::replace(fen, '_', ' ');
    Game game({.variant = "chess"}, fen);
    const Prober prober(context.job.tables, {}, std::size_t{32} << 20U);
    std::vector<StandardMove> moves;
    for (const LegalMove& move : game.legal_moves()) {
      game.play(move.uci);
      const std::string after = game.fen();
      moves.push_back({move, words_of(after).at(4) == "0", standing_of(game, prober)});
      game.take_back();
    }
    std::ranges::stable_sort(moves, {}, best_first);
    return {standing_of(game, prober), moves};
  }

  static auto json(const Result& result) {
    const auto move_json = [](const StandardMove& each) {
      return object(field<"uci">(each.move.uci), field<"san">(each.move.san),
                    field<"zeroing">(each.is_zeroing), standing_json(each.after));
    };
    return object(standing_json(result.position), field<"moves">(list_of(result.moves, move_json)));
  }
};

}  // namespace

Operation standard_operation() {
  return operation<StandardOperation>(
      {.name = "standard", .summary = "Look up a position of chess", .only_in = Front::request});
}

}  // namespace ashta::operations
