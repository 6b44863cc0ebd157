#include "endgame/solver/saving.hpp"

#include <atomic>
#include <cassert>

#include "endgame/solver/file_plan.hpp"

namespace ashta {
namespace {

/// Every rank's tally together.
Tally total_tally(const Table& table, Colour to_move, const Team& team) {
  const Tally own = table.tally(to_move);
  Bytes message;
  append(message, std::array{own.legal, own.lost, own.quiet, own.quiet_won, own.quiet_lost, own.blessed});
  append(message, own.longest_win);
  append(message, own.cases.size());
  for (const CaseTally& each : own.cases) append(message, each);
  for (const std::uint64_t wins : own.wins_by_length) append(message, wins);

  const auto slice_of = [&](const ManSquares& squares) { return table.geometry().address(squares).slice; };
  Tally total;
  for (const Bytes& part : team.share(message)) {
    ByteReader reader(part);
    for (std::uint64_t* count :
         {&total.legal, &total.lost, &total.quiet, &total.quiet_won, &total.quiet_lost, &total.blessed})
      *count += reader.take<std::uint64_t>();
    const auto longest = reader.take<ManSquares>();
    const auto cases = reader.take<std::size_t>();
    total.cases.resize(std::max(total.cases.size(), cases));
    for (std::size_t nth = 0; nth < cases; ++nth) total.cases[nth].add(reader.take<CaseTally>());
    const std::size_t lengths = reader.left() / sizeof(std::uint64_t);
    const bool ties = lengths > 1 && lengths == total.wins_by_length.size();
    if (lengths > total.wins_by_length.size() || (ties && slice_of(longest) < slice_of(total.longest_win)))
      total.longest_win = longest;
    total.wins_by_length.resize(std::max(lengths, total.wins_by_length.size()));
    for (std::size_t length = 0; length < lengths; ++length)
      total.wins_by_length[length] += reader.take<std::uint64_t>();
  }
  return total;
}

/// The first rank calls `open`, and adds every block to the writer that it returns.
void write_table(const LoggedTable& table, const SavingCheckpoint& checkpoint, const Job& job,
                 const Team& team, Allowance& allowance,
                 const std::function<TableFileWriter*(const TableHeader&)>& open) {
  const Geometry& geometry = table.geometry();
  ChunkEncoders encoders(std::cref(table));
  // A file has each side's values, and then under a move-count rule each side's results.
  std::vector<FilePlan> parts;
  parts.reserve(4);
  for (const Colour side : both_colours) parts.push_back(plan_file(table, side, encoders, job, team));
  for (std::size_t side = 0; side < both_colours.size() && table.metric().has_rule(); ++side)
    parts.push_back(plan_results(table, parts[side], encoders, job, team));
  // All have the same chunks.
  const FileOrder& order = parts.front().order;
  const int chunks = static_cast<int>(parts.size()) * order.chunks();
  // With several ranks a chunk is one slice, so it has one owner.
  assert(team.count() == 1 || order.chunk_slices() == 1);
  const auto owner = [&](int chunk) {
    return team.owner(geometry.index().key_of(SliceId(chunk % order.chunks())));
  };

  ChunkStore store(chunks, checkpoint, job, allowance);
  if (team.any(store.resumes()) && team.leads())
    job.notify(material_name(geometry.men()) + " is partly compressed already");

  const TableHeader header{
      .rules = rules_for(geometry.rules(), geometry.men()),
      .counted = table.metric().counted(),
      .board = geometry.layout().board.name(),
      .men = geometry.men(),
      .keyed_men = static_cast<int>(geometry.layout().keyed.size()),
      .axes = {parts[0].order.axes(), parts[1].order.axes()},
      .codings = ByColour<Coding>{parts[0].coding, parts[1].coding},
      .result_codings = table.metric().has_rule()
                            ? std::optional(ByColour<Coding>{parts[2].coding, parts[3].coding})
                            : std::nullopt,
      .block_positions = FileOrder::usual_block_positions,
      .blocks = order.file_blocks(table.metric()),
      .tallies = {total_tally(table, Colour::white, team), total_tally(table, Colour::black, team)}};
  TableFileWriter* writer = team.leads() ? open(header) : nullptr;
  std::atomic<int> done = 0;
  const auto compress = [&](int chunk) {
    if (owner(chunk) != team.own()) return;
    if (!store.has(chunk))
      store.put(chunk, encoders.local().encode(parts[chunk / order.chunks()], chunk % order.chunks()));
    job.report([&] { return material_name(geometry.men()) + ", saving"; },
               std::min(1.0, 1.0 * ++done * team.count() / chunks));
  };
  Bytes buffer;
  const auto write = [&](int chunk) {
    job.check_stop();
    std::vector<Bytes> to_each(team.count());
    if (owner(chunk) == team.own()) append_bytes(to_each.front(), store.get(chunk, buffer));
    const Bytes blocks = std::move(team.exchange(std::move(to_each))[owner(chunk)]);
    for (ByteReader reader(blocks); writer != nullptr && reader.left() > 0;)
      writer->add_block(reader.take_sized());
  };
  // The disk writes one batch while the next is compressed. Ranks own long runs of chunks, so they take all
  // at once.
  const int batch = team.count() > 1 ? chunks : std::max(chunks / 16, 32 * job.threads());
  for (int first = 0; first < chunks; first += batch) {
    const int count = std::min(batch, chunks - first);
    job.for_each(count, [&](int nth) { compress(first + nth); });
    for (int nth = 0; nth < count; ++nth) write(first + nth);
    store.free_memory();
  }
}

}  // namespace

bool can_share_out(const Layout& layout) {
  return !layout.keyed.empty() && layout.slice_positions() >= FileOrder::usual_block_positions;
}

void save_table(const LoggedTable& table, const SavingPlace& place, const Job& job, const Team& team,
                Allowance& allowance) {
  std::unique_ptr<TableFileWriter> writer;
  write_table(table, place.checkpoint, job, team, allowance, [&](const TableHeader& header) {
    return (writer = std::make_unique<TableFileWriter>(place.draft, header)).get();
  });
  if (writer) writer->commit(place.file);
}

TableFile save_without_name(const LoggedTable& table, const std::filesystem::path& folder, const Job& job,
                            Allowance& allowance) {
  std::unique_ptr<TableFileWriter> writer;
  write_table(table, {}, job, Team(table.geometry(), Peers()), allowance, [&](const TableHeader& header) {
    return (writer = std::make_unique<TableFileWriter>(File::temporary(folder), header)).get();
  });
  return std::move(*writer).finish(folder / material_name(table.geometry().men()));
}

}  // namespace ashta
