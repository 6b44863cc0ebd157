#include "endgame/solver/mirror.hpp"

#include <map>

namespace ashta {
namespace {

constexpr unsigned key_shift = 32;

bool keys_cross(const Layout& layout, const IdVector<ManId, ManId>& counterparts) {
  return std::ranges::any_of(layout.keyed, [&](ManId man) { return layout.has_axis(counterparts[man]); });
}

/// Entries must be logged in this order.
struct LogOrder {
  bool is_searched;
  int bucket;
  Value value;

  friend auto operator<=>(const LogOrder&, const LogOrder&) = default;
};

/// The entries of some slices. A stage that is its own image has its settled ones already.
auto in_log_order(const IdVector<KeyId, SliceLog>& logs, std::span<const KeyId> keys, bool is_own_image) {
  std::map<LogOrder, std::vector<std::pair<KeyId, const LogEntry*>>> entries;
  for (const KeyId key : keys) {
    const SliceLog& log = logs[key];
    for (std::size_t nth = is_own_image ? log.counts.settled : 0; nth < log.entries.size(); ++nth) {
      const Value value = log.entries[nth].value;
      entries[{nth >= log.counts.settled, value.bucket(), value}].emplace_back(key, &log.entries[nth]);
    }
  }
  return entries;
}

/// A stage that is its own image lacks only what the search for Black's wins would count.
void copy_counts(const SliceCounts& from, SliceCounts& to, Colour to_move, bool is_own_image) {
  if (!is_own_image) std::tie(to.legal, to.quiet) = std::tie(from.legal, from.quiet);
  if (!is_own_image || to_move == Colour::black) to.quiet_won = from.quiet_won;
  if (!is_own_image || to_move == Colour::white) to.quiet_lost = from.quiet_lost;
}

}  // namespace

std::optional<Mirror> Mirror::of(const Geometry& geometry, const Team& team) {
  const Layout& layout = geometry.layout();
  IdVector<ManId, ManId> men = counterparts(geometry.rules(), geometry.men());
  if (men.empty() || team.count() > 1 || !layout.has_only_plain_axes() || layout.zeroes_within_stage ||
      geometry.index().slice_count() == 0)
    return std::nullopt;
  // The symmetry into the kept slices would differ from position to position.
  if (keys_cross(layout, men) && (layout.keyed.size() > 1 || layout.key_symmetries().size() > 1))
    return std::nullopt;
  return Mirror(geometry, std::move(men));
}

Mirror::Mirror(const Geometry& geometry, IdVector<ManId, ManId> counterparts)
    : geometry_(&geometry),
      counterparts_(std::move(counterparts)),
      crosses_(keys_cross(geometry.layout(), counterparts_)) {}

Location Mirror::locate(SliceId slice) const {
  const Layout& layout = geometry_->layout();
  const ManSquares squares = geometry_->index().placement(slice).squares;
  ManSquares turned = squares;
  for (const ManId man : layout.men.ids()) {
    if (!layout.has_axis(man)) turned[counterparts_[man]] = layout.board.half_turned(squares[man]);
  }
  return geometry_->index().locate_legal(turned);
}

StageId Mirror::image(StageId stage) const {
  return geometry_->index().stage_of(locate(geometry_->index().slice(stage, KeyId(0))).slice);
}

Mirror::Place Mirror::term(ManId man, Square square, int symmetry) const {
  const Layout& layout = geometry_->layout();
  const ManId other = counterparts_[man];
  ManSquares turned{};
  turned[other] = geometry_->index().image(symmetry)[layout.board.half_turned(square)];
  if (layout.has_axis(other)) return geometry_->offsets(layout.axis_of(other))[turned[other]];
  return static_cast<Place>(geometry_->index().locate_key(turned).value_or(KeyLocation()).key.number())
         << key_shift;
}

Mirror::PlaceTerms Mirror::terms(int symmetry) const {
  const Shape& shape = geometry_->shape();
  PlaceTerms terms{.of_word = std::vector<Place>(shape.cells() * cell_lanes),
                   .of_bit = std::vector<Place>(shape.words * word_bits)};
  const auto term_of_seat = [&](AxisId axis, std::size_t seat) {
    return term(geometry_->layout().axes[axis].men().front(), geometry_->digits(axis)[seat], symmetry);
  };
  for (std::size_t seat = 0; seat < shape.size(shape.bit_axis()); ++seat)
    terms.of_bit[seat] = term_of_seat(shape.bit_axis(), seat);
  const std::function<void(AxisId, BitOffset, Place)> add_axis = [&](AxisId axis, BitOffset offset,
                                                                     Place place) {
    if (axis == shape.bit_axis()) {
      for (std::size_t seat = 0; seat < shape.size(axis); seat += word_bits)
        terms.of_word[(offset + shape.offset(axis, seat)) / word_bits] = place;
      return;
    }
    for (std::size_t seat = 0; seat < shape.size(axis); ++seat)
      add_axis(axis.next(), offset + shape.offset(axis, seat), place + term_of_seat(axis, seat));
  };
  add_axis(AxisId(0), 0, 0);
  return terms;
}

Mirror::Place Mirror::base(SliceId slice) const {
  const Location location = locate(slice);
  if (!crosses_) return static_cast<Place>(geometry_->index().key_of(location.slice).number()) << key_shift;
  const ManId keyed = geometry_->layout().keyed.front();
  return term(keyed, geometry_->index().placement(slice).squares[keyed], location.symmetry);
}

void Mirror::scatter(const LoggedTable& table, const LogEntry& entry, Place start, const PlaceTerms& terms,
                     std::span<const SparseSet> sets, Bytes& buffer) const {
  const Shape& shape = geometry_->shape();
  const Fold* fold = geometry_->fold();
  table.for_each_word_of(entry, buffer, [&](std::size_t word, Word bits) {
    const Place* of_bit =
        &terms.of_bit[shape.words == 1 ? 0 : shape.seat(shape.bit_axis(), word * word_bits)];
    for (const Place of_word = start + terms.of_word[word]; bits != 0; bits &= bits - 1) {
      const Place place = of_word + of_bit[std::countr_zero(bits)];
      const auto offset = static_cast<BitOffset>(place);
      if (fold == nullptr || fold->keeps(offset / word_bits))
        add_word(shape, sets[place >> key_shift], offset / word_bits, bit_at(offset));
    }
  });
}

void Mirror::copy(StageState& stage, const Logs& logs, std::span<const KeyId> sources,
                  SliceWorker& worker) const {
  const SliceIndex& index = geometry_->index();
  LoggedTable& table = stage.work().table;
  const StageId from = image(stage.stage());
  const bool is_own_image = from == stage.stage();
  const Location first = locate(index.slice(from, sources.front()));
  const PlaceTerms terms = this->terms(first.symmetry);
  const KeyId lone_target = index.key_of(first.slice);
  const std::span<const KeyId> targets = crosses_ ? sources : std::span(&lone_target, 1);
  std::vector<SparseSet> sets(index.key_count());
  for (const KeyId key : targets) worker.erase(sets[key.number()] = stage.frontier(key));

  for (const Colour side : both_colours) {
    for (const auto& [kind, entries] : in_log_order(logs[opponent(side)], sources, is_own_image)) {
      for (const auto& [source, entry] : entries)
        scatter(table, *entry, base(index.slice(from, source)), terms, sets, worker.bytes);
      const auto append = kind.is_searched ? &LoggedTable::append : &LoggedTable::append_settled;
      for (const KeyId key : targets) {
        (table.*append)(side, stage.slice(key), kind.value, sets[key.number()], worker);
        worker.erase(sets[key.number()]);
      }
    }
    // Only the sums of the counts are used, so an image that spreads may give them to any slice.
    for (std::size_t nth = 0; nth < sources.size(); ++nth)
      copy_counts(logs[opponent(side)][sources[nth]].counts, stage.counts(side, targets[nth]), side,
                  is_own_image);
  }
}

void Mirror::fill(StageState& stage) const {
  assert(can_fill(stage));
  const SliceIndex& index = geometry_->index();
  // A stage's own log grows as it is copied.
  Logs logs;
  for (const Colour side : both_colours) {
    for (const KeyId key : index.all_keys())
      logs[side].push_back(stage.work().table.log(side, index.slice(image(stage.stage()), key)));
  }
  if (crosses_) {
    copy(stage, logs, stage.work().team.own_keys(), stage.work().tools.local().worker);
    return;
  }
  stage.for_each_slice(Colour::white, [&](KeyId key, Tools& tools) {
    const KeyId source = index.key_of(locate(stage.slice(key)).slice);
    copy(stage, logs, {&source, 1}, tools.worker);
  });
}

}  // namespace ashta
