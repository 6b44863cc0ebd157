#include "kit/plain_questions.hpp"

#include "endgame/reference/position_text.hpp"
#include "game/history.hpp"
#include "kit/placements.hpp"

namespace ashta::test {
namespace {

Colour mover_of(const SolvedPosition& position) {
  return position.fen.find(" w ") == std::string::npos ? Colour::black : Colour::white;
}

}  // namespace

PlainQuestions::PlainQuestions(const TableRules& rules, const Material& men) : rules_(rules) {
  const std::vector<std::string> roots = all_placements(rules, men);
  positions_ = solve_by_playing(start_game(rules.variant(), roots.at(0)), roots);
  for (own_count_ = 0; own_count_ < roots.size(); ++own_count_)
    own_places_[positions_[own_count_].fen] = own_count_;
  find_helpmates();
}

void PlainQuestions::find_helpmates() {
  for (const SolvedPosition& position : positions_) {
    const bool is_mate = position.next.empty() && position.result < 0 && mover_of(position) == Colour::black;
    helpmates_.push_back(is_mate ? PlainHelpmate{0, 1} : PlainHelpmate());
  }
  for (int plies = 1, found = 1; found > 0; ++plies) {
    found = 0;
    for (std::size_t place = 0; place < positions_.size(); ++place) {
      int solutions = 0;
      for (const int next : positions_[place].next)
        solutions += helpmates_[next].plies == plies - 1 ? helpmates_[next].solutions : 0;
      if (solutions == 0 || helpmates_[place].plies >= 0) continue;
      helpmates_[place] = {plies, std::min(solutions, 255)};
      ++found;
    }
  }
}

int PlainQuestions::length_of(std::size_t place, bool asks_helpmates) const {
  if (asks_helpmates) return helpmates_[place].plies;
  return positions_[place].result > 0 ? (positions_[place].plies + 1) / 2 : 0;
}

bool PlainQuestions::is_unique(std::size_t place, Counted counted) const {
  const SolvedPosition& position = positions_[place];
  std::vector<int> best = position.next;
  std::erase_if(best, [&](int next) {
    return positions_[next].result != -position.result || positions_[next].plies != position.plies - 1;
  });
  if (position.result > 0 && best.size() != 1) return false;
  return counted == Counted::keys ||
         std::ranges::all_of(best, [&](int next) { return is_unique(next, counted); });
}

bool PlainQuestions::is_zugzwang(std::size_t place, const Query& query) const {
  const SolvedPosition& white = positions_[place];
  std::string fen = white.fen;
  if (mover_of(white) != Colour::white) return false;
  const auto turned = own_places_.find(fen.replace(fen.find(" w "), 3, " b "));
  if (turned == own_places_.end()) return false;
  const SolvedPosition& black = positions_[turned->second];
  if (query.no_capture &&
      std::ranges::count(white.captures, true) + std::ranges::count(black.captures, true) > 0)
    return false;
  return white.result + black.result <= (query.whole_point ? -2 : -1);
}

bool PlainQuestions::is_wanted_mate(std::size_t place, const Query& query, bool asks_helpmates) const {
  const SolvedPosition& position = positions_[place];
  const int length = length_of(place, asks_helpmates);
  if (length < 1 || query.length.value_or(length) != length || (query.no_check && position.in_check))
    return false;
  if (query.to_move.value_or(mover_of(position)) != mover_of(position)) return false;
  for (std::size_t move = 0; query.no_capture && move < position.next.size(); ++move) {
    const SolvedPosition& next = positions_[position.next[move]];
    const bool solves = asks_helpmates ? helpmates_[position.next[move]].plies == length - 1
                                       : next.result < 0 && (next.plies + 2) / 2 == length;
    if (solves && position.captures[move]) return false;
  }
  return query.unique == Counted::nothing ||
         (asks_helpmates ? helpmates_[place].solutions == 1 : is_unique(place, query.unique));
}

std::vector<std::string> PlainQuestions::matches(const Query& query, bool asks_helpmates) const {
  std::map<int, std::vector<std::string>> by_length{{0, {}}};
  for (std::size_t place = 0; place < own_count_; ++place) {
    if (!(query.zugzwang ? is_zugzwang(place, query) : is_wanted_mate(place, query, asks_helpmates)))
      continue;
    const auto stands = [&](PlacedMan fixed) {
      return std::ranges::count(parse_fen(rules_, positions_[place].fen).men, fixed) > 0;
    };
    if (std::ranges::all_of(query.fixed, stands))
      by_length[query.longest ? length_of(place, asks_helpmates) : 0].push_back(positions_[place].fen);
  }
  return by_length.rbegin()->second;
}

}  // namespace ashta::test
