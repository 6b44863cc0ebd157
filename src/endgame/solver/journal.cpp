#include "endgame/solver/journal.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "ashta/errors.hpp"
#include "endgame/solver/frames.hpp"
#include "support/stopping.hpp"

namespace ashta {
namespace {

/// Raise it when the bit layout, the records or the frames change. Older checkpoints are then ignored.
constexpr std::uint64_t journal_version = 4;

struct SavedEntry {
  std::uint64_t offset;
  std::uint64_t size;
  std::uint64_t checksum;
  std::uint32_t positions;
  Value value;
  std::uint16_t unused = 0;
};

/// Calls `on_stage(stage, point)`, `on_slice(side, slice, counts)` and `on_entry(entry)` as they come.
void read_frame(ByteView frame, std::span<const KeyId> keys, const SliceIndex& index, auto on_stage,
                auto on_slice, auto on_entry) {
  for (ByteReader reader(frame); reader.left() > 0;) {
    const auto stage = reader.take<StageId>();
    on_stage(stage, reader.take<StagePoint>());
    for (const KeyId key : keys) {
      for (const Colour side : both_colours) {
        on_slice(side, index.slice(stage, key), reader.take<SliceCounts>());
        for (auto entries = reader.take<std::uint64_t>(); entries > 0; --entries)
          on_entry(reader.take<SavedEntry>());
      }
    }
  }
}

}  // namespace

Journal::Journal(LoggedTable& table, const Team& team, Options options)
    : table_(table), team_(team), options_(std::move(options)) {
  if (options_.file.empty()) return;
  options_.identity += journal_version;
  std::vector<Bytes> frames = read_sound_frames(options_.file, team.own_keys(), table.records());
  // Ranks write their frames together, but a kill can come between them. Keep those that all have.
  frames.resize(static_cast<std::size_t>(-team.greatest(-std::ssize(frames))));
  std::uint64_t records_end = 0;
  for (const Bytes& frame : frames) {
    records_end = std::max(records_end, load(frame));
    size_ += frame.size() + frame_head_size;
  }
  table.records().cut_file(records_end);
  if (std::filesystem::exists(options_.file)) File::open_to_write(options_.file).resize(size_);
}

std::vector<Bytes> Journal::read_sound_frames(const std::filesystem::path& journal,
                                              std::span<const KeyId> keys, const BlobStore& records) const {
  std::vector<Bytes> frames;
  const std::optional<File> file = File::open_to_read(journal);
  if (!file) return frames;
  Bytes buffer;
  read_frames(*file, options_.identity, [&](ByteView frame, std::uint64_t /*offset*/) {
    bool sound = true;
    const auto check = [&](const SavedEntry& entry) {
      if (stop_requested(options_.stop)) throw Cancelled();
      sound = sound && entry.offset + entry.size <= records.file_size() &&
              checksum(records.get({.offset = entry.offset, .size = static_cast<std::size_t>(entry.size)},
                                   buffer)) == entry.checksum;
    };
    const auto skip = [](auto&&...) {};
    read_frame(frame, keys, table_.geometry().index(), skip, skip, check);
    if (sound) frames.emplace_back(frame.begin(), frame.end());
    return sound;
  });
  return frames;
}

void Journal::adopt(std::span<const std::pair<std::filesystem::path, std::filesystem::path>> files) {
  assert(!resumes());
  const SliceIndex& index = table_.geometry().index();
  const IdVector<KeyId, int> owners = key_owners(table_.geometry(), static_cast<int>(files.size()));
  std::vector<std::vector<KeyId>> keys(files.size());
  for (const KeyId key : owners.ids()) keys[owners[key]].push_back(key);
  Allowance none;
  std::vector<std::vector<Bytes>> frames(files.size());
  std::int64_t common = std::numeric_limits<int>::max();
  for (std::size_t rank = 0; rank < files.size(); ++rank) {
    // Each journal is read by those who take over its slices, and the first by all, for its stages.
    if (rank > 0 && std::ranges::none_of(keys[rank], [&](KeyId key) { return team_.owns(key); })) continue;
    frames[rank] = read_sound_frames(files[rank].first, keys[rank], BlobStore(none, files[rank].second));
    common = std::min<std::int64_t>(common, std::ssize(frames[rank]));
  }
  common = -team_.greatest(-common);
  Bytes buffer;
  for (std::size_t rank = 0; rank < files.size(); ++rank) {
    const BlobStore records(none, files[rank].second);
    SliceLog* log = nullptr;
    const auto enter_slice = [&](Colour side, SliceId slice, SliceCounts counts) {
      log = team_.owns(index.key_of(slice)) ? &table_.log(side, slice) : nullptr;
      if (log != nullptr) log->counts = counts;
    };
    const auto copy_entry = [&](const SavedEntry& entry) {
      if (log != nullptr)
        log->entries.push_back(
            {table_.records().put(
                 records.get({.offset = entry.offset, .size = static_cast<std::size_t>(entry.size)}, buffer)),
             entry.positions, entry.value});
    };
    for (const Bytes& frame :
         std::span(frames[rank]).first(std::min<std::size_t>(common, frames[rank].size())))
      read_frame(
          frame, keys[rank], index, [&](StageId stage, StagePoint point) { resumed_[stage] = point; },
          enter_slice, copy_entry);
  }
  if (resumes()) write(resumed_);
}

std::uint64_t Journal::load(ByteView frame) {
  std::uint64_t records_end = 0;
  SliceLog* log = nullptr;
  read_frame(
      frame, team_.own_keys(), table_.geometry().index(),
      [&](StageId stage, StagePoint point) { resumed_[stage] = point; },
      [&](Colour side, SliceId slice, SliceCounts counts) {
        log = &table_.log(side, slice);
        log->counts = counts;
      },
      [&](const SavedEntry& entry) {
        log->entries.push_back({{.offset = entry.offset, .size = static_cast<std::size_t>(entry.size)},
                                entry.positions,
                                entry.value});
        ++log->saved;
        records_end = std::max(records_end, entry.offset + entry.size);
      });
  return records_end;
}

StagePoint Journal::start_of(StageId stage) const {
  const auto found = resumed_.find(stage);
  return found == resumed_.end() ? StagePoint{} : found->second;
}

void Journal::reach(StageId stage, StagePoint point) {
  assert(!Metric::is_win(point.ply));
  if (options_.file.empty()) return;
  const std::scoped_lock lock(mutex_);
  const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  const double interval = std::floor(elapsed / std::max(options_.interval_seconds, 1e-9));
  const bool is_finished = point.is_finished();
  const double saved_in = intervals_.try_emplace(stage, latest_interval_).first->second;
  if (team_.any(interval > saved_in)) {
    write({{stage, point}});
    intervals_[stage] = latest_interval_ = interval;
  } else if (is_finished) {
    finished_.push_back(stage);
  }
  if (is_finished) intervals_.erase(stage);
}

void Journal::finish() {
  if (size_ > 0 && !finished_.empty()) write({});
}

void Journal::append_stage(Bytes& frame, StageId stage, StagePoint point) {
  append(frame, stage);
  append(frame, point);
  Bytes buffer;
  for (const KeyId key : team_.own_keys()) {
    for (const Colour side : both_colours) {
      SliceLog& log = table_.log(side, table_.geometry().index().slice(stage, key));
      append(frame, log.counts);
      append(frame, std::uint64_t{log.entries.size() - log.saved});
      for (; log.saved < log.entries.size(); ++log.saved) {
        const LogEntry& entry = log.entries[log.saved];
        append(frame, SavedEntry{.offset = table_.records().copy_in_file(entry.record).offset,
                                 .size = entry.record.size,
                                 .checksum = checksum(table_.records().get(entry.record, buffer)),
                                 .positions = entry.positions,
                                 .value = entry.value});
      }
    }
  }
}

void Journal::write(const std::map<StageId, StagePoint>& running) {
  Bytes contents;
  for (const StageId stage : finished_) append_stage(contents, stage, StagePoint::finished());
  finished_.clear();
  for (const auto& [stage, point] : running) append_stage(contents, stage, point);
  const Bytes frame = framed(contents, options_.identity);
  File::open_to_write(options_.file).write(size_, frame);
  size_ += frame.size();
}

}  // namespace ashta
