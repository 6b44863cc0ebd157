#include "endgame/solver/border.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "endgame/bits/record.hpp"

namespace ashta {

Border::Border(const Geometry& geometry, const Team& team, Colour side, Allowance& allowance)
    : shape_(geometry.shape()),
      team_(team),
      readers_(geometry.index().key_count()),
      places_(readers_.size(), -1),
      count_(find_copies(geometry, side)),
      copies_(shape_, count_, allowance),
      queued_(team.count()) {}

std::size_t Border::find_copies(const Geometry& geometry, Colour side) {
  int count = 0;
  for (const KeyId key : geometry.index().all_keys()) {
    const int reader = team_.owner(key);
    for (const KeyStep& step : geometry.key_steps(side, key)) {
      std::vector<int>& readers = readers_[step.key];
      if (team_.owner(step.key) == reader || std::ranges::count(readers, reader) > 0) continue;
      readers.push_back(reader);
      if (reader == team_.own()) places_[step.key] = count++;
    }
  }
  return static_cast<std::size_t>(count);
}

void Border::clear() {
  for (std::size_t place = 0; place < count_; ++place) {
    std::fill_n(copies_[place].cells, shape_.cells(), Cell{});
    copies_.release(place);
  }
  forget_changes();
}

void Border::erase_changes(const Kernels& kernels) {
  for (std::size_t place = 0; place < count_; ++place) {
    kernels.erase(shape_, copies_[place].mask, copies_[place].cells);
    copies_.release(place);
  }
  forget_changes();
}

void Border::forget_changes() {
  for (std::size_t place = 0; place < count_; ++place) ashta::clear(copies_[place].mask);
}

void Border::publish(KeyId key, SparseSet changes, SliceWorker& worker) {
  assert(team_.owns(key));
  if (!is_copied(key) || is_empty(changes.mask)) return;
  const std::size_t size = worker.pack(changes).bytes;
  const std::scoped_lock lock(mutex_);
  for (const int reader : readers_[key]) {
    append(queued_[reader], key);
    append_sized(queued_[reader], std::span(worker.bytes).first(size));
  }
}

void Border::exchange() {
  if (team_.count() == 1) return;
  for (const Bytes& message : team_.exchange(std::exchange(queued_, std::vector<Bytes>(team_.count())))) {
    for (ByteReader reader(message); reader.left() > 0;) {
      const auto key = reader.take<KeyId>();
      const SparseSet copy = (*this)[key];
      for_each_word(reader.take_sized(), [&](std::size_t word, Word bits) {
        word_at(copy.cells, word) ^= bits;
        select(shape_, copy.mask, word);
      });
      release(key);
    }
  }
}

}  // namespace ashta
