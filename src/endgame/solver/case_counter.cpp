#include "endgame/solver/case_counter.hpp"

namespace ashta {

std::optional<CaseCounter> CaseCounter::of(const Geometry& geometry) {
  const Metric metric = geometry.rules().metric();
  if (metric.has_rule() || metric.counts_solutions()) return std::nullopt;
  RegionCases cases(geometry.rules(), geometry.layout());
  return cases.count() > 1 ? std::optional(CaseCounter(geometry, std::move(cases))) : std::nullopt;
}

CaseCounter::CaseCounter(const Geometry& geometry, RegionCases cases)
    : geometry_(&geometry), cases_(std::move(cases)), parts_(geometry.shape().words) {
  const Shape& shape = geometry.shape();
  for (std::size_t seat = 0; seat < shape.size(shape.bit_axis()); ++seat) {
    std::vector<Part>& parts = parts_[seat / word_bits];
    const int term = term_at(shape.bit_axis(), seat);
    auto part = std::ranges::find(parts, term, &Part::term);
    if (part == parts.end()) part = parts.insert(part, {term, 0});
    part->bits |= bit_at(seat);
  }
  for (BitOffset offset = 0; offset < shape.bits(); offset += word_bits) {
    int term = 0;
    for (const AxisId axis : IdRange<AxisId>(0, shape.bit_axis().number()))
      term += term_at(axis, shape.seat(axis, offset));
    places_.push_back({static_cast<std::uint16_t>(term),
                       static_cast<std::uint16_t>(shape.seat(shape.bit_axis(), offset) / word_bits)});
  }
}

int CaseCounter::term_at(AxisId axis, std::size_t seat) const {
  if (seat >= geometry_->shape().size(axis)) return 0;
  const Axis& own = geometry_->layout().axes[axis];
  ManSquares squares{};
  own.place(geometry_->digits(axis)[seat], squares);
  int term = 0;
  for (const ManId man : own.men()) term += cases_.term(man, squares[man]);
  return term;
}

void CaseCounter::count(StageState& stage) const {
  stage.for_each_slice(Colour::white, [&](KeyId key, Tools& tools) {
    for (const Colour side : both_colours) count(stage, side, key, tools.worker);
  });
}

void CaseCounter::count(StageState& stage, Colour to_move, KeyId key, SliceWorker& worker) const {
  LoggedTable& table = stage.work().table;
  SliceLog& log = table.log(to_move, stage.slice(key));
  const ManSquares fixed = geometry_->index().placement(stage.slice(key)).squares;
  int keyed = 0;
  for (const ManId man : geometry_->layout().keyed) keyed += cases_.term(man, fixed[man]);
  log.cases.assign(cases_.count(), {});
  const std::size_t words = places_.size();
  std::vector<Word> won(words);
  std::vector<Word> lost(words);
  // The longest wins are read first, so each part of a word matters only until its first win.
  std::vector<Word> unmet(words, ~Word{0});
  std::vector<const LogEntry*> entries;
  for (const LogEntry& entry : log.entries) {
    if (!entry.value.is_draw()) entries.push_back(&entry);
  }
  std::ranges::sort(entries, std::greater(), [](const LogEntry* entry) { return entry->value.plies(); });
  for (const LogEntry* entry : entries) {
    const bool wins = entry->value.is_win();
    Word* const decided = wins ? won.data() : lost.data();
    table.for_each_word_of(*entry, worker.bytes, [&](std::size_t word, Word bits) {
      decided[word] |= bits;
      if (!wins || (bits & unmet[word]) == 0) return;
      for_each_case(keyed, word, bits, [&](int of_case, Word all) {
        std::uint64_t& longest = log.cases[of_case].longest_win;
        longest = std::max<std::uint64_t>(longest, full_moves(entry->value.plies()));
        unmet[word] &= ~all;
      });
    });
  }

  Cell* quiet = worker.scratch.data();
  stage.stash().copy(stage.known(to_move, key).quiet, quiet);
  for (std::size_t word = 0; word < words; ++word) {
    const Word calm = word_at(quiet, word);
    for_each_case(keyed, word, calm | won[word] | lost[word], [&](int of_case, Word all) {
      const auto count_of = [all](Word bits) -> std::uint64_t {
        return (bits & all) == 0 ? 0 : std::popcount(bits & all);
      };
      log.cases[of_case].add({count_of(won[word]), count_of(lost[word]), count_of(calm),
                              count_of(calm & won[word]), count_of(calm & lost[word])});
    });
  }
}

}  // namespace ashta
