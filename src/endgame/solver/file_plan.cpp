#include "endgame/solver/file_plan.hpp"

#include <atomic>
#include <set>
#include <utility>

namespace ashta {
namespace {

/// The draw comes first. The commonest values fill the rest of one byte, in order, so that near values have
/// near symbols.
Palette palette_of(const LoggedTable& table, Colour to_move, const Team& team) {
  Bytes message;
  for (const auto& [value, count] : table.count_values(to_move)) {
    append(message, value);
    append(message, count);
  }
  std::map<Value, std::uint64_t> counts;
  for (const Bytes& part : team.share(message)) {
    for (ByteReader reader(part); reader.left() > 0;) {
      const auto value = reader.take<Value>();
      counts[value] += reader.take<std::uint64_t>();
    }
  }
  Palette palette{Value::draw()};
  for (const auto& entry : counts) palette.push_back(entry.first);
  const std::span<Value> decisive = std::span(palette).subspan(1);
  std::ranges::stable_sort(decisive, std::greater(), [&](Value value) { return counts.at(value); });
  std::ranges::sort(decisive.first(std::min<std::size_t>(decisive.size(), symbol_base - 1)));
  return palette;
}

/// The rows in which the last man but one stands a short move away, or the man before him a few squares back.
Coding coding_for(const FileOrder& order, const Board& board, std::shared_ptr<const Palette> palette) {
  const std::uint32_t joined = std::max<std::uint32_t>(Block::strip_size / order.row_size(), 1);
  const auto rank = static_cast<std::uint32_t>(board.width());
  const std::uint32_t plane = order.plane_rows();
  std::set<std::uint32_t> rows_back{1, 2, 3, 4, 5, 6};
  for (const std::uint32_t rows :
       {rank - 2, rank - 1, rank, rank + 1, rank + 2, (2 * rank) - 2, (2 * rank) - 1, 2 * rank,
        (2 * rank) + 1, (2 * rank) + 2, (3 * rank) - 3, 3 * rank, (3 * rank) + 3, 4 * rank, plane, plane + 1,
        2 * plane, 3 * plane, 4 * plane})
    rows_back.insert(std::max(rows / joined, 1U));
  return {.palette = std::move(palette),
          .row_size = joined * order.row_size(),
          .rows_back = {rows_back.begin(), rows_back.end()}};
}

std::vector<std::uint16_t> symbols_by_bucket(const Palette& values,
                                             const std::function<std::ptrdiff_t(Value)>& symbol_of) {
  std::vector<std::uint16_t> symbols;
  for (const Value value : values) {
    symbols.resize(std::max<std::size_t>(symbols.size(), value.bucket() + 1));
    symbols[value.bucket()] = static_cast<std::uint16_t>(symbol_of(value));
  }
  return symbols;
}

/// The counts of each kind of list in a few blocks of each sampled slice.
using Sample = ByList<std::vector<ByteCounts>>;

/// Tries plans that differ only in order and coding on a sample of the slices.
class Sampler {
 public:
  Sampler(const Geometry& geometry, ChunkEncoders& encoders, const Job& job, const Team& team)
      : geometry_(geometry), encoders_(encoders), job_(job), team_(team) {}

  [[nodiscard]] const FilePlan& smallest_of(std::span<const FilePlan> plans) const {
    if (plans.size() == 1) return plans.front();
    const std::vector<Sample> samples = try_out(plans, 12, usual_blocks());
    std::vector<std::uint64_t> bits(plans.size());
    for (std::size_t nth = 0; nth < plans.size(); ++nth) {
      for (const std::vector<ByteCounts>& lists : samples[nth]) bits[nth] += coded_bits(lists);
    }
    return plans[std::ranges::min_element(bits) - bits.begin()];
  }

  /// The same after making codes for each, which takes a larger sample.
  [[nodiscard]] FilePlan smallest_with_codes(std::vector<FilePlan> plans) const {
    constexpr std::size_t lists = std::tuple_size_v<Sample>;
    const std::vector<Sample> samples = try_out(plans, 36, std::max<std::size_t>(usual_blocks(), 3));
    std::vector<std::atomic<std::uint64_t>> bits(plans.size());
    job_.for_each(static_cast<int>(plans.size() * lists), [&](std::size_t item) {
      Coding& coding = plans[item / lists].coding;
      const ByList<std::size_t> alphabets{
          coding.rows_back.size() + 1, 256, 256,
          coding.is_relative ? 256 : std::min<std::size_t>(coding.palette->size(), symbol_base)};
      FittedCodes fitted = codes_for(samples[item / lists][item % lists], alphabets[item % lists]);
      coding.codes[item % lists] = std::make_shared<CodeBook>(std::move(fitted.codes));
      bits[item / lists] += fitted.bits;
    });
    return plans[std::ranges::min_element(bits, {}, [](const auto& sum) { return sum.load(); }) -
                 bits.begin()];
  }

 private:
  /// A quarter of a slice's blocks, within limits.
  [[nodiscard]] std::size_t usual_blocks() const {
    return static_cast<std::size_t>(
        std::clamp(geometry_.layout().slice_positions() / FileOrder::usual_block_positions / 4, 1.0, 8.0));
  }

  /// On one slice in 32, but at most `most_slices` unless they are small, and on so many blocks of each.
  [[nodiscard]] std::vector<Sample> try_out(std::span<const FilePlan> plans, int most_slices,
                                            std::size_t blocks) const {
    const int slices = geometry_.index().slice_count();
    const double wanted = 3e6 / geometry_.layout().slice_positions();
    std::vector<SliceId> chosen(std::min(
        slices,
        std::clamp(slices / 32, 2, std::max(most_slices, static_cast<int>(std::min(wanted, 100.0))))));
    // Steps of the golden ratio fall into no pattern of keys or stages.
    for (std::uint64_t fraction = 1U << 31U; SliceId & slice : chosen)
      slice = SliceId(
          static_cast<int>(std::exchange(fraction, (fraction + 0x9E3779B9) % (1ULL << 32U)) * slices >> 32U));
    const auto owner = [&](SliceId slice) { return team_.owner(geometry_.index().key_of(slice)); };
    std::vector<Bytes> found(chosen.size());
    job_.for_each(static_cast<int>(chosen.size()), [&](int nth) {
      if (owner(chosen[nth]) != team_.own()) return;
      encoders_.local().read(plans.front(), chosen[nth]);
      for (const FilePlan& plan : plans) {
        const auto counts = encoders_.local().try_out(plan, blocks);
        append(found[nth], counts.size());
        for (const ByList<ByteCounts>& block : counts) append(found[nth], block);
      }
    });
    Bytes own;
    for (const Bytes& part : found) append_bytes(own, part);
    const std::vector<Bytes> by_rank = team_.share(own);
    std::vector<ByteReader> readers(by_rank.begin(), by_rank.end());
    std::vector<Sample> samples(plans.size());
    for (const SliceId slice : chosen) {
      ByteReader& reader = readers[owner(slice)];
      for (Sample& sample : samples) {
        for (auto left = reader.take<std::size_t>(); left > 0; --left) {
          for (std::vector<ByteCounts>& lists : sample) lists.push_back(reader.take<ByteCounts>());
        }
      }
    }
    return samples;
  }

  const Geometry& geometry_;
  ChunkEncoders& encoders_;
  const Job& job_;
  const Team& team_;
};

}  // namespace

FilePlan plan_file(const LoggedTable& table, Colour to_move, ChunkEncoders& encoders, const Job& job,
                   const Team& team) {
  constexpr std::size_t most_axes_to_order = 5;
  const Geometry& geometry = table.geometry();
  const auto palette = std::make_shared<const Palette>(palette_of(table, to_move, team));
  const auto symbols = symbols_by_bucket(
      *palette, [&](Value value) { return std::ranges::find(*palette, value) - palette->begin(); });
  std::vector<ManId> axes = FileOrder::axes_of(geometry.layout());
  // Both sides to move must have the same blocks, and so rows of one length.
  const bool tries_orders = geometry.layout().has_only_plain_axes() && axes.size() <= most_axes_to_order;
  if (tries_orders) std::ranges::sort(axes);
  std::vector<FilePlan> plans;
  for (bool more = true; more; more = tries_orders && std::ranges::next_permutation(axes).found) {
    const FileOrder order(geometry, axes, FileOrder::usual_block_positions);
    plans.push_back({to_move, order, coding_for(order, geometry.layout().board, palette), symbols});
  }
  const Sampler sampler(geometry, encoders, job, team);
  std::vector<FilePlan> both(2, sampler.smallest_of(plans));
  both.back().coding.is_relative = true;
  return sampler.smallest_with_codes(both);
}

FilePlan plan_results(const LoggedTable& table, const FilePlan& of_values, ChunkEncoders& encoders,
                      const Job& job, const Team& team) {
  const Metric metric = table.metric();
  const int cursed = metric.rule_plies() + 1;
  const Palette results{Value::draw(), Value::win_in(0), Value::loss_in(0), Value::win_in(cursed),
                        Value::loss_in(cursed)};
  const auto symbol_of = [&](Value value) {
    return std::ranges::find(results, without_distance(value, metric)) - results.begin();
  };
  const FilePlan plan{
      of_values.to_move, of_values.order,
      coding_for(of_values.order, table.geometry().layout().board, std::make_shared<Palette>(results)),
      symbols_by_bucket(*of_values.coding.palette, symbol_of), FileOrder::result_parts};
  return Sampler(table.geometry(), encoders, job, team).smallest_with_codes({plan});
}

}  // namespace ashta
