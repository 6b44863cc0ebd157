// Duels between two armies, and races among many. A race is successive halving: each stage plays random
// pairings for its share of the time, and then drops the worse half of the field.
#include <algorithm>
#include <atomic>
#include <cmath>

#include "ashta/army.hpp"
#include "play/scoring.hpp"
#include "play/self_play.hpp"
#include "support/job.hpp"

#include "support/text.hpp"

namespace ashta::play {
namespace {

using Pairing = std::pair<std::string, std::string>;

/// Plays each pairing twice, with the colours swapped, and gives the first army's points.
class Arena {
 public:
  Arena(const Shop& shop, const DuelOptions& options, const JobOptions& job)
      : shop_(shop), options_(options), job_(job), rules_(shop.rules()) {
    check_effort(options.seconds, options.games, options.nodes);
  }

  std::vector<double> play(const std::vector<Pairing>& pairings,
                           const std::function<double(double)>& share_done) {
    std::vector<double> points(2 * pairings.size());
    std::atomic<std::size_t> next = 0;
    job_.run([&] {
      job_.for_each(job_.threads(), [&](int /*thread*/) {
        SelfPlay engine(rules_, options_.values, options_.nodes);
        for (std::size_t place = next++; place < points.size(); place = next++) {
          job_.report([&] { return counted(games_ + place, "game"); },
                      share_done(static_cast<double>(place) / static_cast<double>(points.size())));
          const auto& [first, second] = pairings[place / 2];
          Random random(options_.seed, games_ + place);
          const std::uint64_t shuffle = random.next() | 1U;
          const bool first_is_white = place % 2 == 0;
          const double for_white = engine.play(
              first_is_white ? shop_.set_up(first, second, shuffle) : shop_.set_up(second, first, shuffle),
              random, job_.options().stop);
          points[place] = first_is_white ? for_white : 1 - for_white;
        }
      });
    });
    games_ += points.size();
    return points;
  }

  [[nodiscard]] std::uint64_t games() const { return games_; }

 private:
  const Shop& shop_;
  const DuelOptions& options_;
  Job job_;
  Game rules_;
  std::uint64_t games_ = 0;
};

struct Entrant {
  std::string army;
  /// The sum of the engine's values for its men, in pawns.
  double worth = 0;
  /// The result of each of its games in the current stage.
  std::vector<double> points;
  /// What the field is ranked by: the army's score in the latest stage minus 0.5, plus half of its credit
  /// before that. The final stage counts alone.
  double credit = 0;
};

/// Each army meets one other, chosen at random. With an odd number, one sits out.
void play_round(std::vector<Entrant>& field, Arena& arena, Random& random,
                const std::function<double(double)>& share_done) {
  random.shuffle(std::span(field));
  std::vector<Pairing> pairings;
  for (std::size_t first = 0; first + 1 < field.size(); first += 2)
    pairings.emplace_back(field[first].army, field[first + 1].army);
  const std::vector<double> points = arena.play(pairings, share_done);
  for (std::size_t place = 0; place < points.size(); ++place) {
    field[place / 2 * 2].points.push_back(points[place]);
    field[(place / 2 * 2) + 1].points.push_back(1 - points[place]);
  }
}

}  // namespace
}  // namespace ashta::play

namespace ashta {

MatchScore duel(const Shop& shop, std::string_view first, std::string_view second, const DuelOptions& options,
                const JobOptions& job) {
  static_cast<void>(shop.set_up(first, second));
  play::Arena arena(shop, options, job);
  return play::score_of_games(arena.play(
      std::vector(std::max<std::uint64_t>((options.games + 1) / 2, 1), play::Pairing(first, second)),
      [](double share) { return share; }));
}

Race race_armies(const Shop& shop, const std::vector<std::string>& armies, const DuelOptions& options,
                 const JobOptions& job) {
  constexpr std::size_t finalists = 4;
  if (armies.size() < 2) throw InputError("a race needs at least two armies");
  const Stopwatch watch;
  const auto share_done = [&](double /*of_round*/) {
    return std::min(watch.seconds() / options.seconds, 1.0);
  };
  play::Arena arena(shop, options, job);
  PieceValues values = options.values;
  values.merge(guess_values(Game(shop.rules())));
  std::vector<play::Entrant> field;
  for (const std::string& army : armies) {
    play::Entrant& entrant = field.emplace_back(play::Entrant{.army = shop.read(army)});
    for (const char letter : entrant.army) entrant.worth += values.at(letter);
  }
  std::ranges::stable_sort(field, std::greater(), &play::Entrant::worth);

  // Four trial games measure the speed. The field is then cut so that each army can play about twelve games
  // in the first of some six stages: 36 games in the whole time for each entrant, as a game serves two.
  static_cast<void>(arena.play(std::vector(2, play::Pairing(field[0].army, field[1].army)), share_done));
  const double room = 4 * options.seconds / watch.seconds() / 36;
  field.resize(static_cast<std::size_t>(
      std::min(std::max(room, double{finalists}), static_cast<double>(field.size()))));
  Race race{.entrants = field.size()};
  Random random(options.seed, ~std::uint64_t{0});
  for (int stages = 1 + static_cast<int>(std::bit_width((field.size() - 1) / finalists)); stages > 0;
       --stages) {
    const double until = watch.seconds() + ((options.seconds - watch.seconds()) / stages);
    for (play::Entrant& entrant : field) entrant.points.clear();
    for (bool first = true; first || watch.seconds() < until; first = false)
      play::play_round(field, arena, random, share_done);
    for (play::Entrant& entrant : field)
      entrant.credit =
          (stages > 1 ? entrant.credit / 2 : 0) + play::score_of_games(entrant.points).score.value - 0.5;
    std::ranges::stable_sort(field, std::greater(), &play::Entrant::credit);
    if (stages > 1) field.resize(std::max((field.size() + 1) / 2, finalists));
  }
  for (const play::Entrant& entrant : field)
    race.finalists.push_back({entrant.army, play::score_of_games(entrant.points)});
  race.games = arena.games();
  return race;
}

}  // namespace ashta
