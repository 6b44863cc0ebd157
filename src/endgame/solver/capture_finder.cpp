#include "endgame/solver/capture_finder.hpp"

namespace ashta {

CaptureFinder::CaptureFinder(SliceWorker& worker, MoveReader& reader)
    : geometry_(worker.geometry()), worker_(worker), reader_(reader) {
  const Layout& layout = geometry_.layout();
  if (layout.has_only_plain_axes() && geometry_.shape().words == 1 && !geometry_.rules().variant().blasts)
    bit_man_ = layout.axes.back().men().front();
}

CaptureList CaptureFinder::find(const Conversion& turn, SliceId slice, BlobStore& store) {
  const Material& men = geometry_.men();
  const Selection whole(geometry_, slice);
  std::vector<ManId> captors;
  for (const ManId man : men.ids()) {
    if (men[man].colour == turn.mover && !geometry_.rules().is_pawn(men[man])) captors.push_back(man);
  }
  for (const ManId victim : geometry_.layout().royals.capturable()) {
    if (men[victim].colour == turn.mover) continue;
    if (victim == bit_man_ && captors.size() > 1) {
      add_captures_on_bit_axis(turn, whole, captors, victim);
      continue;
    }
    for (const ManId captor : captors)
      read(turn, whole, captor, victim, [this](const WorthRun& run) { add_run(run); });
  }
  return {{words_, store}, {singles_, store}};
}

void CaptureFinder::read(const Conversion& turn, const Selection& whole, ManId captor, ManId victim,
                         const RunVisitor& visit) {
  const Layout& layout = geometry_.layout();
  Selection together = whole;
  if (layout.has_axis(captor) && layout.has_axis(victim) &&
      (layout.has_plain_axis(captor) || layout.has_plain_axis(victim)) &&
      !geometry_.rules().variant().blasts) {
    together.tie(layout.has_plain_axis(captor) ? Selection::Tie{captor, victim}
                                               : Selection::Tie{victim, captor});
    reader_.read_capture(turn, together, captor, victim, visit);
    return;
  }
  for (const Square square : whole.squares_of(whole.is_known(captor) ? captor : victim)) {
    if (!whole.may_stand(captor, square)) continue;
    if (together = whole; together.place(captor, square) && together.place(victim, square))
      reader_.read_capture(turn, together, captor, victim, visit);
  }
}

void CaptureFinder::add_run(const WorthRun& run) {
  if (run.is_dense) {
    words_.add_words(worker_.kernels(), nullptr, run.base / word_bits, {run.worths, word_bits});
    return;
  }
  singles_.add(
      run.offsets.size(), [run](std::size_t i) { return run.worths[i]; },
      [run](std::size_t i) { return run.base + run.offsets[i]; });
}

const std::vector<Word>& CaptureFinder::shared_bits(std::span<const ManId> captors) {
  if (!shared_bits_.empty()) return shared_bits_;
  const Shape& shape = geometry_.shape();
  shared_bits_.resize(shape.cells() * cell_lanes);
  for (const ManId captor : captors) {
    // All plain axes number their seats alike.
    for (std::size_t word = 0; word < shared_bits_.size() && geometry_.layout().has_axis(captor); ++word)
      shared_bits_[word] |= bit_at(shape.seat(geometry_.layout().axis_of(captor), word * word_bits));
  }
  return shared_bits_;
}

void CaptureFinder::add_captures_on_bit_axis(const Conversion& turn, const Selection& whole,
                                             std::span<const ManId> captors, ManId victim) {
  const Word* on_axes = shared_bits(captors).data();
  Word keyed = 0;
  for (const ManId captor : captors)
    keyed |= whole.is_known(captor) ? geometry_.seats_with(victim, whole.squares()[captor]).front() : 0;
  read(turn, whole, captors.front(), victim, [&](const WorthRun& run) {
    words_.add(
        run.offsets.size(), [run](std::size_t i) { return run.worths[i]; },
        [=](std::size_t i) {
          const std::uint32_t word = (run.base + run.offsets[i]) / word_bits;
          return WordSet{on_axes[word] | keyed, word};
        });
  });
}

}  // namespace ashta
