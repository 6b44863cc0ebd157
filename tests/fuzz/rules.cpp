// Betza, material, FEN, problems and variants.ini.
#include "ashta/game.hpp"
#include "ashta/perft.hpp"
#include "ashta/piece.hpp"
#include "ashta/solve.hpp"
#include "ashta/variants.hpp"
#include "endgame/index/material.hpp"
#include "endgame/reference/position_text.hpp"
#include "fuzz/parsers.hpp"
#include "kit/known_answers.hpp"
#include "kit/process.hpp"
#include "notation/piece_list.hpp"
#include "piece/betza.hpp"
#include "piece/betza_writer.hpp"
#include "problem/solution.hpp"

namespace ashta::fuzz {
namespace {

/// Whatever a game writes, it must read back.
void play_a_little(Game game) {
  for (std::size_t ply = 0; ply < 3; ++ply) {
    const std::vector<LegalMove> moves = game.legal_moves();
    const std::string fen = game.fen();
    static_cast<void>(game.outcome());
    try {
      require(game.from(fen).fen() == fen, "a FEN reads back: " + fen);
      require(
          perft(game, {.depth = 1, .hash_megabytes = 0}, small_job()).nodes == std::to_string(moves.size()),
          "perft counts the legal moves");
      if (moves.empty()) return;
      const LegalMove& move = moves[(fen.size() + ply) % moves.size()];
      Game by_san = game;
      by_san.play(move.san);
      game.play(move.uci);
      require(by_san.fen() == game.fen(), "SAN and UCI name one move: " + move.san + " in " + fen);
    } catch (const InputError& error) {
      require(false, std::string("our own text is accepted: ") + error.what() + " in " + fen);
    }
  }
}

Parser betza() {
  Parser parser{{"(4,1)(4,1)", "fmWfceFifmnD", "mRcpR", "gQ", "W3fB2", "hrN", "ffNbsN", "-"}};
  for (const AtlasEntry& entry : atlas()) parser.seeds.push_back(entry.betza);
  parser.run = [](const std::string& text) {
    const Rays rays = parse_betza(text);
    const bool is_straight = std::ranges::all_of(betza_groups(text), &BetzaGroup::is_straight);
    if (const std::string written = is_straight ? write_betza(rays) : text; written.size() <= longest_betza)
      require(parse_betza(written) == rays, "written Betza reads back: " + written);
    if (text.size() % 8 == 0) static_cast<void>(describe_piece(text, {.board = "4x3"}, small_job()));
    if (text.size() % 4 == 1)
      play_a_little(Game({.board = "5x5", .pieces = {"X=" + text}}, "k4/1x1p1/2X2/1P1x1/4K w"));
  };
  return parser;
}

/// The lines are the material, the board, the promotions, and then pieces.
Parser material() {
  return {{"KRBvKR\n8x8\nQRBN", "k q vs k\n3x3\nQ", "KPvKP\n3x4\nX\nX=F", "KX-K\n4 x 3\nq,r\nX=camel\nK=N",
           "KNNK\n26x26\nN"},
          [](const std::string& input) {
            const std::vector<std::string> lines = lines_of(input, 3);
            const RuleOptions options{
                .board = lines[1], .pieces = {lines.begin() + 3, lines.end()}, .promote = lines[2]};
            const TableRules rules(resolve(options));
            const Material men = parse_material(rules, lines[0]);
            require(material_name(parse_material(rules, material_name(men))) == material_name(men),
                    "a material reads back");
            if (men.size() <= 3 && rules.board().squares() <= 16)
              static_cast<void>(solve(lines[0], options, small_job()));
          }};
}

/// The first byte picks a variant. Then come a FEN and moves, a line each.
Parser fen() {
  std::vector<Game> games;
  Parser parser{{"A8/8/7k/8/1pP5/7K/8/8 b - c3 0 1\nbxc3", "A\"4k3/8/8/8/8/8/8/4K2R_w\" bm Rh8+;"}};
  const std::vector<test::KnownRow> rows = test::known_answers("perft.tsv");
  for (const VariantInfo& variant : built_in_variants()) {
    const char pick = static_cast<char>(games.size());
    const Game& game = games.emplace_back(RuleOptions{.variant = variant.name});
    parser.seeds.push_back(pick + variant.start_fen + '\n' + game.legal_moves().front().san);
    for (const test::KnownRow& row : rows) {
      if (row.at("variant") == variant.name) parser.seeds.push_back(pick + row.at("fen"));
    }
  }
  parser.run = [games, chess = TableRules(resolve({}))](const std::string& input) {
    if (input.empty()) return;
    const std::vector<std::string> lines = lines_of(input.substr(1), 1);
    attempt([&] {
      const std::string written = to_fen(chess, parse_fen(chess, lines[0]));
      require(to_fen(chess, parse_fen(chess, written)) == written, "an ending's FEN reads back");
    });
    Game game = games[static_cast<unsigned char>(input[0]) % games.size()].from(lines[0]);
    for (std::size_t line = 1; line < lines.size(); ++line) attempt([&] { game.play(lines[line]); });
    play_a_little(game);
  };
  return parser;
}

/// The lines are a stipulation and a position.
Parser posed_problem() {
  return {{"#2\nwhite Kc8 Ra1 b6 black Ka8 Bb8 Pa7b7", "h#1.5\nWhite: Ke1, Ra1h1; Black: Ke8, Rh8, Xc3 w",
           "S#1\nwhite Ka1 Qg2 black Kc2 Bh8 d4", "h#1\n8/8/7k/8/1pP5/7K/8/8 b - c3"},
          [variant = resolve({.pieces = {"X=gQ"}})](const std::string& input) {
            const std::vector<std::string> lines = lines_of(input, 2);
            const auto stipulation = problem::Stipulation::parse(lines[0]);
            require(problem::Stipulation::parse(stipulation.name()).plies == stipulation.plies,
                    "a stipulation reads back");
            const Game game =
                start_game(variant, as_fen(variant, lines[1], {stipulation.usual_starter(), true}));
            if (stipulation.plies <= 3 || game.legal_moves().size() < 20)
              static_cast<void>(problem::solve_problem(
                  history_of(game), {stipulation.genre, std::min(stipulation.plies, 4)}, {}, small_job()));
          }};
}

Parser ini() {
  Parser parser;
  for (const std::string file :
       {"/data/variants.ini", "/tests/data/custom.ini", "/tests/data/rare_rules.ini"}) {
    for (std::string text = test::contents(ASHTA_SOURCE + file); text.rfind("\n[") != std::string::npos;
         text.resize(text.rfind("\n[")))
      parser.seeds.push_back("[my-" + text.substr(text.rfind("\n[") + 2));
  }
  parser.run = [](const std::string& text) {
    const std::filesystem::path file = saved_as("variants.ini", text);
    const std::vector<VariantInfo> variants = check_variants(file).variants;
    if (!variants.back().problems.empty()) return;
    const RuleOptions options{.variant = variants.back().name, .variants_file = file};
    attempt([&] { static_cast<void>(TableRules(resolve(options))); });
    play_a_little(Game(options));
  };
  return parser;
}

}  // namespace

Parsers rule_parsers() {
  return {{"betza", betza}, {"material", material}, {"fen", fen}, {"ini", ini}, {"problem", posed_problem}};
}

}  // namespace ashta::fuzz
