#include "census/piece_card.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "endgame/summary.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "piece/colour_rule.hpp"
#include "piece/orbits.hpp"
#include "piece/travel.hpp"
#include "support/job.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

std::vector<OrbitUse> orbits_used(Rays rays, const Board& board) {
  // A hop needs room for two steps.
  std::erase_if(rays, [&](const Ray& ray) { return Behaviour({ray}, board).reaches().empty(); });
  // A bent move counts as a leap to each square on which it can end.
  Rays bent;
  std::ranges::copy_if(rays, std::back_inserter(bent), std::not_fn(&Ray::is_straight));
  std::erase_if(rays, std::not_fn(&Ray::is_straight));
  const Behaviour bent_moves(bent, board);
  for (const Reach& reach : bent_moves.reaches()) rays.push_back({.step = reach.to});
  std::ranges::sort(rays);
  std::vector<OrbitUse> uses;
  for (const Orbit& orbit : orbits_on(board)) {
    OrbitUse use{.orbit = orbit};
    for (const Offset member : orbit.members) {
      const auto along = std::ranges::equal_range(rays, member, {}, &Ray::step);
      use.directions += along.empty() ? 0 : 1;
      use.rides |= orbit.rideable && std::ranges::any_of(along, [](const Ray& ray) { return ray.range > 1; });
      for (const Ray& ray : along) {
        use.range = std::max(use.range, ray.range);
        use.hops |= ray.hop != Hop::none;
      }
    }
    const Offset further = orbit.leap * (use.range + 1);
    const auto [shorter, longer] = std::minmax({board.width(), board.height()});
    if (!use.rides || std::max(further.x, further.y) >= longer || std::min(further.x, further.y) >= shorter)
      use.range = 0;
    if (use.directions > 0) uses.push_back(use);
  }
  return uses;
}

/// The letter that the rules already give this piece, so that their rules for it apply; or else an unused
/// one.
char letter_to_solve(const TableRules& rules, const std::string& betza) {
  constexpr std::string_view letters = "XYZWUTSRQPONMLJIHGFEDCBA";
  auto own = std::ranges::find_if(
      letters, [&](char letter) { return rules.defines(letter) && rules.piece(letter).betza == betza; });
  if (own == letters.end())
    own = std::ranges::find_if(letters,
                               [&](char letter) { return !rules.defines(letter) && letter != pawn_letter; });
  if (own == letters.end()) throw InputError("the rules leave no letter for it");
  return *own;
}

BareKingResult against_bare_king(const std::string& betza, const Behaviour& behaviour, Variant variant,
                                 const TableRules& rules, const JobOptions& job) {
  const char letter = letter_to_solve(rules, betza);
  if (!rules.defines(letter)) set_moves(variant, letter, betza);
  if (!rules.obstacle().empty()) throw InputError(rules.obstacle());
  const char king = rules.goal().king() == 0 ? royal_letter : rules.goal().king();
  if (!rules.defines(king) || !rules.goal().can_be_royal({king, Colour::white}))
    throw InputError("this game has no royal king");
  const SideToMove white =
      solve_ending(fmt::format("{0}{1}v{0}", king, letter), TableRules(variant), job).white;
  if (!white.already_over.empty()) throw InputError("in this game that ending is over before it starts");
  BareKingResult result{.legal = white.all.legal,
                        .won = white.all.won,
                        .longest_win = white.longest_win,
                        .move_limit = variant.end.move_limit};
  if (letter != pawn_letter && rules.is_orthodox() && rules.piece(king).is_orthodox &&
      TableRules(variant).piece(letter).is_orthodox &&
      rules.piece(royal_letter).behaviour == Behaviour(parse_betza("K"), rules.board()) &&
      rules.stalemate() == Stalemate::draw)
    result.proof = no_mate_proof(behaviour);
  return result;
}

}  // namespace

PieceCard piece_card(std::string_view piece, const Variant& variant, const JobOptions& job) {
  const TableRules rules(variant);
  const Board& board = rules.board();
  PieceCard card{.betza = betza_for(piece), .board = board.name()};
  const Rays rays = parse_betza(card.betza);
  const Behaviour behaviour(rays, board);
  if (const AtlasEntry* known = atlas_entry_of(rays)) card.known_as = *known;
  const auto is_it = [&](const PieceDefinition& own) { return own.letter != 0 && own.betza == card.betza; };
  if (std::ranges::count_if(variant.pieces, is_it) == 1)
    card.called = std::ranges::find_if(variant.pieces, is_it)->name;
  card.orbits = orbits_used(rays, board);
  for (const Symmetry symmetry : symmetries_of(board)) {
    if (behaviour.is_unchanged_by(symmetry)) card.symmetries.emplace_back(symmetry.name());
  }

  const Travel travel(behaviour, board,
                      [&](Square from) { return rules.in_double_step_region(Colour::white, from); });
  card.mobility = travel.mobility();
  card.regions = travel.regions();
  const Travel::Journeys journeys = travel.journeys();
  card.diameter = journeys.diameter;
  card.fewest_reachable = journeys.fewest_reachable;
  card.most_reachable = journeys.most_reachable;
  card.one_way = journeys.one_way;
  card.needs_other_men = travel.needs_other_men();
  card.colour_bound = !travel.can_change_colour();
  card.colour_switching = travel.can_change_colour() && !travel.can_keep_colour();
  card.attacks_neighbours = !no_mate_proof(behaviour);
  try {
    card.bare_king = against_bare_king(card.betza, behaviour, variant, rules, job);
  } catch (const InputError& error) {
    card.unsolved = error.what();
  }
  return card;
}

std::vector<PieceCard> piece_cards(const std::vector<std::string>& pieces, const Variant& variant,
                                   const JobOptions& job) {
  const Job workers(job);
  const JobOptions each{.threads = 1, .memory = job.memory / workers.threads(), .stop = job.stop};
  std::vector<PieceCard> cards(pieces.size());
  std::atomic<int> done = 0;
  workers.run([&] {
    workers.for_each(static_cast<int>(pieces.size()), [&](int place) {
      cards[place] = piece_card(pieces[place], variant, each);
      workers.report([&] { return printable(pieces[place]); }, ++done / static_cast<double>(pieces.size()));
    });
  });
  return cards;
}

PieceCard describe_piece(std::string_view piece, const RuleOptions& rules, const JobOptions& job) {
  return piece_card(piece, resolve(rules), job);
}

std::vector<PieceCard> describe_pieces(const std::vector<std::string>& pieces, const RuleOptions& rules,
                                       const JobOptions& job) {
  return piece_cards(pieces, resolve(rules), job);
}

}  // namespace ashta
