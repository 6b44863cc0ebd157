#include "endgame/solver/chunk_store.hpp"

#include "endgame/solver/frames.hpp"

namespace ashta {
namespace {

/// Raise it when the same table would be saved otherwise. Older checkpoints are then ignored.
constexpr std::uint64_t saving_version = 2;

}  // namespace

ChunkStore::ChunkStore(int chunks, SavingCheckpoint checkpoint, const Job& job, Allowance& allowance)
    : checkpoint_(std::move(checkpoint)), store_(allowance), places_(chunks) {
  checkpoint_.identity += saving_version;
  for (const std::filesystem::path& path : checkpoint_.earlier) {
    std::optional<File> opened = File::open_to_read(path);
    if (!opened) continue;
    const File& file = files_.emplace_back(*std::move(opened));
    const std::uint64_t size =
        read_frames(file, checkpoint_.identity, [&](ByteView frame, std::uint64_t offset) {
          job.check_stop();
          ByteReader reader(frame);
          const int chunk = reader.take<int>();
          places_.at(chunk) = {&file, {.offset = offset + sizeof chunk, .size = reader.left()}};
          return resumes_ = true;
        });
    if (path == checkpoint_.file) own_size_ = size;
  }
}

void ChunkStore::put(int chunk, ByteView blocks) {
  if (checkpoint_.file.empty()) {
    places_[chunk].blob = store_.put(blocks);
    return;
  }
  Bytes contents;
  append(contents, chunk);
  append_bytes(contents, blocks);
  const Bytes frame = framed(contents, checkpoint_.identity);
  // Frames are written one after another, so that a kill leaves no gap before a whole one.
  const std::scoped_lock lock(mutex_);
  if (own_file_ == nullptr) {
    own_file_ = &files_.emplace_back(File::open_to_write(checkpoint_.file));
    own_file_->resize(own_size_);
  }
  own_file_->write(own_size_, frame);
  own_size_ += frame.size();
  places_[chunk] = {own_file_, {.offset = own_size_ - blocks.size(), .size = blocks.size()}};
}

ByteView ChunkStore::get(int chunk, Bytes& buffer) const {
  const auto& [file, blob] = places_[chunk];
  if (file == nullptr) return store_.get(blob, buffer);
  buffer.resize(blob.size);
  file->read(blob.offset, buffer);
  return buffer;
}

}  // namespace ashta
