#include "endgame/solver/gather.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace ashta {
namespace {

/// A bit for each axis.
using AxisSet = unsigned;

AxisSet only(AxisId axis) { return 1U << axis.number(); }
AxisId first_of(AxisSet axes) { return AxisId(std::countr_zero(axes)); }

/// The squares of a selection's known men, in the destination's order and orientation.
ManSquares squares_in(const Geometry& destination, const Canonical& material, const Selection& moved) {
  ManSquares squares{};
  std::ranges::transform(material.origin, squares.begin(), [&](ManId man) {
    return material.square(destination.layout().board, moved.squares()[man]);
  });
  return squares;
}

}  // namespace

/// Finds and lists the bundles of one part. A source axis is one of the table that the move leaves, and a
/// target axis one of the other's.
class Gatherer::Lister {
 public:
  Lister(const Geometry& destination, const Canonical& material, int symmetry, const Selection& part)
      : source_(part.geometry()),
        target_(destination),
        material_(material),
        image_(destination.index().image(symmetry)),
        part_(part),
        unlisted_(only(AxisId(source_.layout().axis_count())) - 1) {
    const std::optional<Selection::Tie>& tie = part.tie();
    if (tie) unlisted_ &= ~only(source_.layout().axis_of(tie->follower));
    for (const AxisId axis : target_.layout().axes.ids()) {
      for (const ManId man : target_.layout().axes[axis].men()) {
        const ManId origin = material.origin[man];
        if (part.is_known(origin)) {
          after_[man] = turned(part.squares()[origin]);
        } else {
          feeders_[axis] |=
              only(source_.layout().axis_of(tie && origin == tie->follower ? tie->leader : origin));
        }
      }
    }
  }

  /// The terms of the target axes whose men are all known. Nothing if they cannot stand so.
  [[nodiscard]] std::optional<BitOffset> known_terms() const {
    BitOffset terms = 0;
    for (const AxisId axis : target_.layout().axes.ids()) {
      if (feeders_[axis] != 0) continue;
      const int digit = target_.layout().axes[axis].digit_of(after_);
      if (digit < 0) return std::nullopt;
      terms += target_.offsets(axis)[digit];
    }
    return terms;
  }

  [[nodiscard]] bool is_done() const { return unlisted_ == 0; }

  /// Those that feed no target axis come first, and then the others in the destination's order.
  void list_next(Bundle& bundle) {
    AxisSet feeding = 0;
    for (const AxisSet feeders : feeders_) feeding |= feeders;
    const auto is_unlisted = [&](AxisSet feeders) { return (feeders & unlisted_) != 0; };
    sources_ = (unlisted_ & ~feeding) != 0 ? only(first_of(unlisted_ & ~feeding))
                                           : *std::ranges::find_if(feeders_, is_unlisted);
    targets_ = 0;
    for (AxisSet before = 0; std::exchange(before, sources_) != sources_;) {
      for (const AxisId axis : target_.layout().axes.ids()) {
        if ((feeders_[axis] & sources_) == 0) continue;
        sources_ |= feeders_[axis];
        targets_ |= only(axis);
      }
    }
    unlisted_ &= ~sources_;
    has_tie_ = part_.tie() && (sources_ & only(source_.layout().axis_of(part_.tie()->leader))) != 0;
    bundle.sources.clear();
    bundle.targets.clear();
    if (std::has_single_bit(sources_) && std::has_single_bit(targets_) &&
        source_.layout().axes[first_of(sources_)].is_plain() &&
        target_.layout().axes[first_of(targets_)].is_plain()) {
      list_one_man(bundle);
    } else {
      list(bundle, sources_, 0);
    }
  }

 private:
  [[nodiscard]] Square turned(Square square) const {
    return image_[material_.square(target_.layout().board, square)];
  }
  [[nodiscard]] std::span<const BitOffset> follower_offsets() const {
    return has_tie_
               ? source_.offsets(source_.layout().axis_of(part_.tie().value_or(Selection::Tie()).follower))
               : std::span<const BitOffset>();
  }

  /// The usual case, in which digits are squares.
  void list_one_man(Bundle& bundle) const {
    const AxisId axis = first_of(sources_);
    const std::span<const int> squares = source_.digits(axis);
    const BitOffset* sources = source_.offsets(axis).data();
    const BitOffset* targets = target_.offsets(first_of(targets_)).data();
    const std::span<const BitOffset> follower = follower_offsets();
    bundle.sources.resize(squares.size());
    bundle.targets.resize(squares.size());
    std::size_t count = 0;
    part_.for_each_seat(axis, [&](std::size_t seat) {
      const Square square = squares[seat];
      bundle.sources[count] = sources[square] + (follower.empty() ? 0 : follower[square]);
      bundle.targets[count++] = targets[turned(square)];
    });
    bundle.sources.resize(count);
    bundle.targets.resize(count);
  }

  void list(Bundle& bundle, AxisSet unplaced, BitOffset source) {
    if (unplaced == 0) {
      add_placement(bundle, source);
      return;
    }
    const AxisId axis = first_of(unplaced);
    part_.for_each_seat(axis, [&](std::size_t seat) {
      const int digit = source_.digits(axis)[seat];
      source_.layout().axes[axis].place(digit, before_);
      list(bundle, unplaced & ~only(axis), source + source_.offsets(axis)[digit]);
    });
  }

  void add_placement(Bundle& bundle, BitOffset source) {
    if (const std::optional<Selection::Tie>& tie = part_.tie(); tie && has_tie_) {
      before_[tie->follower] = before_[tie->leader];
      source += follower_offsets()[before_[tie->leader]];
    }
    BitOffset target = 0;
    for (AxisSet left = targets_; left != 0; left &= left - 1) {
      const Axis& axis = target_.layout().axes[first_of(left)];
      for (const ManId man : axis.men()) {
        if (const ManId origin = material_.origin[man]; !part_.is_known(origin))
          after_[man] = turned(before_[origin]);
      }
      const int digit = axis.digit_of(after_);
      if (digit < 0) return;
      target += target_.offsets(first_of(left))[digit];
    }
    bundle.sources.push_back(source);
    bundle.targets.push_back(target);
  }

  const Geometry& source_;
  const Geometry& target_;
  const Canonical& material_;
  std::span<const Square> image_;
  const Selection& part_;
  /// For each target axis, the source axes that place its men.
  IdArray<AxisId, AxisSet, most_men> feeders_{};
  AxisSet unlisted_;
  /// The bundle being listed.
  AxisSet sources_ = 0;
  AxisSet targets_ = 0;
  bool has_tie_ = false;
  ManSquares before_{};
  ManSquares after_{};
};

void split_by_slice(const Geometry& destination, const Canonical& material, const Selection& moved,
                    const std::function<void(Location, const Selection&)>& visit) {
  for (const ManId keyed : destination.layout().keyed) {
    if (moved.is_known(material.origin[keyed])) continue;
    moved.for_each_square(material.origin[keyed],
                          [&](const Selection& part) { split_by_slice(destination, material, part, visit); });
    return;
  }
  if (const auto location = destination.index().locate(squares_in(destination, material, moved)))
    visit(*location, moved);
}

void mark_arrivals(const Geometry& destination, const Canonical& material, Location location,
                   const Selection& part, Cell* cells) {
  const ManSquares squares = squares_in(destination, material, part);
  Selection arrivals(destination, location.slice);
  for (const ManId man : destination.men().ids()) {
    // Like men who share an axis are sorted there, so none can be told where he stands.
    if (destination.layout().has_plain_axis(man) && part.is_known(material.origin[man]) &&
        !arrivals.place(man, destination.index().image(location.symmetry)[squares[man]]))
      return;
  }
  arrivals.mark(cells);
}

void Gatherer::for_each_choice(std::span<const Bundle> bundles, BitOffset base, const Worth* worths,
                               const auto& visit) {
  if (bundles.empty()) {
    visit(base, worths);
    return;
  }
  const Bundle& bundle = bundles.front();
  for (std::size_t nth = 0; nth < bundle.sources.size(); ++nth)
    for_each_choice(bundles.subspan(1), base + bundle.sources[nth], worths + bundle.targets[nth], visit);
}

void Gatherer::gather(const Destination& destination, const Selection& moved, const RunVisitor& visit) {
  split_by_slice(*destination.geometry, destination.material, moved,
                 [&](Location location, const Selection& part) {
                   gather_part(*destination.geometry, destination.material, location.symmetry, part,
                               destination.worths(location.slice), visit);
                   if (destination.release) destination.release(location.slice);
                 });
}

void Gatherer::gather_part(const Geometry& destination, const Canonical& material, int symmetry,
                           const Selection& part, const Worth* worths, const RunVisitor& visit) {
  Lister lister(destination, material, symmetry, part);
  const std::optional<BitOffset> known_terms = lister.known_terms();
  if (!known_terms) return;
  worths += *known_terms;
  BitOffset base = 0;
  std::size_t count = 0;
  while (!lister.is_done()) {
    Bundle& bundle = bundles_[count];
    lister.list_next(bundle);
    if (bundle.sources.empty()) return;
    if (bundle.sources.size() > 1) {
      ++count;
      continue;
    }
    base += bundle.sources.front();
    worths += bundle.targets.front();
  }
  if (count == 0) {
    constexpr BitOffset here = 0;
    visit({.base = base, .offsets = {&here, 1}, .worths = worths});
    return;
  }
  // The last bundle makes the runs, which should be dense, or else long.
  const std::span<Bundle> bundles = std::span(bundles_).first(count);
  const std::span<const Bundle> outer = bundles.first(count - 1);
  if (const auto dense = std::ranges::find_if(bundles, fills_a_word); dense != bundles.end()) {
    std::rotate(dense, dense + 1, bundles.end());
    for_each_choice(outer, base + spread_over_word(bundles.back()), worths,
                    [&](BitOffset word, const Worth* from) { visit_word(word, from, visit); });
    return;
  }
  Bundle& longest =
      *std::ranges::max_element(bundles, {}, [](const Bundle& each) { return each.sources.size(); });
  if (longest.sources.size() > 2 * bundles.back().sources.size()) std::swap(longest, bundles.back());
  run_.resize(std::max(run_.size(), bundles.back().sources.size()));
  for_each_choice(outer, base, worths,
                  [&](BitOffset first, const Worth* from) { visit_run(bundles.back(), first, from, visit); });
}

bool Gatherer::fills_a_word(const Bundle& bundle) {
  const auto [least, most] = std::ranges::minmax(bundle.sources);
  return 2 * bundle.sources.size() > word_bits && least / word_bits == most / word_bits;
}

BitOffset Gatherer::spread_over_word(const Bundle& bundle) {
  word_targets_.fill(bundle.targets.front());
  gaps_ = ~Word{0};
  for (std::size_t nth = 0; nth < bundle.sources.size(); ++nth) {
    word_targets_[bundle.sources[nth] % word_bits] = bundle.targets[nth];
    gaps_ &= ~bit_at(bundle.sources[nth]);
  }
  return bundle.sources.front() / word_bits * word_bits;
}

void Gatherer::visit_word(BitOffset base, const Worth* worths, const RunVisitor& visit) {
  static constexpr auto offsets = [] {
    std::array<BitOffset, word_bits> rising{};
    std::iota(rising.begin(), rising.end(), 0);
    return rising;
  }();
  std::array<Worth, word_bits> word;
  std::ranges::transform(word_targets_, word.begin(), [=](BitOffset offset) { return worths[offset]; });
  for (Word left = gaps_; left != 0; left &= left - 1) word[std::countr_zero(left)] = Worth();
  visit({.base = base, .offsets = offsets, .worths = word.data(), .is_dense = true});
}

void Gatherer::visit_run(const Bundle& bundle, BitOffset base, const Worth* worths, const RunVisitor& visit) {
  std::ranges::transform(bundle.targets, run_.begin(), [=](BitOffset offset) { return worths[offset]; });
  visit({.base = base, .offsets = bundle.sources, .worths = run_.data()});
}

void keep_best_move(const WorthRun& run, Metric metric, Worth* best) {
  best += run.base;
  if (metric.counts_solutions()) {
    const Worth* worth = run.worths;
    if (run.is_dense) {
      std::transform(best, best + word_bits, worth, best, counted_together);
    } else {
      for (const BitOffset offset : run.offsets) best[offset] = counted_together(best[offset], *worth++);
    }
    return;
  }
  if (run.is_dense) {
    using EightCodes = std::uint16_t __attribute__((vector_size(16)));
    for (std::size_t first = 0; first < word_bits; first += 8) {
      EightCodes ours;
      EightCodes theirs;
      std::memcpy(&ours, best + first, sizeof ours);
      std::memcpy(&theirs, run.worths + first, sizeof theirs);
      ours = ours > theirs ? ours : theirs;
      std::memcpy(static_cast<void*>(best + first), &ours, sizeof ours);
    }
    return;
  }
  const Worth* worth = run.worths;
  for (const BitOffset offset : run.offsets) best[offset] = Worth::better_of(best[offset], *worth++);
}

}  // namespace ashta
