#include "problem/variations.hpp"

#include "game/move_text.hpp"

namespace ashta::problem {

using game::Move;
using game::Moves;

Variations::Variations(const game::History& history, Stipulation stipulation, const SolvingOptions& options,
                       std::unique_ptr<Search> search)
    : options_(options),
      moves_(stipulation.moves()),
      defender_may_end_it_(stipulation.genre == Genre::selfmate ||
                           mover_can_lose(history.compiled()->variant, history.compiled()->has_goal)),
      search_(std::move(search)),
      course_(history, history.state()) {}

void Variations::enter(Move move) {
  course_.play(move);
  line_.push_back(move);
}

void Variations::leave() {
  course_.take_back();
  line_.pop_back();
}

Moves Variations::legal_moves() {
  Moves moves;
  if (line_.empty()) game::list_moves(course_.state(), moves);
  return line_.empty() || course_.fate(moves) == Fate::none ? moves : Moves();
}

Moves Variations::moves_after(std::span<const Move> line) {
  for (const Move move : line) enter(move);
  Moves moves = legal_moves();
  for (std::size_t left = line.size(); left > 0; --left) leave();
  return moves;
}

NamedMove Variations::named(Move move) {
  return {game::to_uci(course_.state(), move), game::to_san(course_.state(), move, legal_moves())};
}

std::vector<NamedMove> Variations::named(std::span<const Move> line) {
  std::vector<NamedMove> names;
  for (const Move move : line) {
    names.push_back(named(move));
    enter(move);
  }
  for (std::size_t left = line.size(); left > 0; --left) leave();
  return names;
}

bool Variations::succeeds(Move attack, int moves) {
  Moves line = line_;
  line.push_back(attack);
  return search_->solutions_after(line, plies_after_attack(moves)) > 0;
}

Variations::Answers Variations::answers(int moves) {
  const Moves legal = legal_moves();
  Answers found;
  while (!legal.empty() && found.quickest.empty() && found.moves < moves) {
    ++found.moves;
    // One question spares many where the tables or the hash table know the position.
    if (search_->solutions_after(line_, plies_after_attack(found.moves) + 1) == 0) continue;
    std::ranges::copy_if(legal, std::back_inserter(found.quickest),
                         [&](Move move) { return succeeds(move, found.moves); });
  }
  return found;
}

Defence Variations::defence_with(Move defence, const Answers& found) {
  Defence made{named(defence)};
  enter(defence);
  for (const Move answer : found.quickest) made.answers.push_back(play_after(answer, found.moves));
  leave();
  return made;
}

void Variations::add_defences(Attack& attack, const Moves& defences) {
  Answers threats;
  if (!game::is_threatened(course_.state())) {
    enter(no_move);
    threats = answers(attack.moves - 1);
    for (const Move threat : threats.quickest) attack.threats.push_back(play_after(threat, threats.moves));
    leave();
    attack.is_zugzwang = attack.threats.empty();
  }
  for (const Move defence : defences) {
    enter(defence);
    const Moves legal = legal_moves();
    const bool is_idle = std::ranges::any_of(threats.quickest, [&](Move threat) {
      return std::ranges::count(legal, threat) > 0 && succeeds(threat, threats.moves);
    });
    const Answers found = is_idle ? Answers() : answers(attack.moves - 1);
    leave();
    attack.idle_defences += is_idle ? 1 : 0;
    if (!is_idle) attack.defences.push_back(defence_with(defence, found));
  }
}

void Variations::add_longest_defence(Attack& attack, const Moves& defences) {
  for (const Move defence : defences) {
    enter(defence);
    Answers found = answers(attack.moves - 1);
    leave();
    if (found.moves < attack.moves - 1) continue;
    found.quickest.resize(std::min<std::size_t>(found.quickest.size(), 1));
    attack.defences.push_back(defence_with(defence, found));
    return;
  }
}

Attack Variations::play_after(Move attack, int moves) {
  Attack made{named(attack), moves};
  const bool is_in_full = std::ssize(line_) / 2 < options_.full_moves || moves == 1;
  enter(attack);
  if (const Moves defences = legal_moves(); !defences.empty()) {
    if (is_in_full) add_defences(made, defences);
    if (!is_in_full) add_longest_defence(made, defences);
  }
  leave();
  return made;
}

std::optional<Try> Variations::as_try(Move attack) {
  Try made{named(attack)};
  enter(attack);
  for (const Move defence : legal_moves()) {
    if (search_->solutions_after(std::array{attack, defence}, plies_after_attack(moves_) - 1) > 0) continue;
    made.refutations.push_back(named(defence));
    if (std::ssize(made.refutations) > options_.refutations) break;
  }
  leave();
  if (made.refutations.empty() || std::ssize(made.refutations) > options_.refutations) return std::nullopt;
  return made;
}

void Variations::add_lines(Moves line, int plies, std::size_t most, std::vector<Moves>& lines) {
  if (plies == 0) {
    lines.push_back(line);
    return;
  }
  for (const Move move : moves_after(line)) {
    if (lines.size() >= most) return;
    line.push_back(move);
    if (search_->solutions_after(line, plies - 1) > 0) add_lines(line, plies - 1, most, lines);
    line.pop_back();
  }
}

}  // namespace ashta::problem
