#include "support/blob_store.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace ashta {
namespace {

constexpr std::size_t smallest_chunk = std::size_t{16} << 10U;
constexpr std::size_t largest_chunk = std::size_t{4} << 20U;

}  // namespace

BlobStore::BlobStore(Allowance& allowance, std::filesystem::path path)
    : allowance_(allowance), path_(std::move(path)) {
  if (!path_.empty() && std::filesystem::exists(path_))
    file_size_ = file_.emplace(File::open_to_write(path_)).size();
}

bool BlobStore::grow(std::size_t bytes) {
  // Doubling keeps tiny stores tiny; room for several blobs keeps the waste at each chunk's end small.
  const std::size_t size = std::max(std::clamp(held_, smallest_chunk, largest_chunk), 4 * bytes);
  PageArray<std::uint8_t> spare =
      size < huge_page / 8 ? PageArray<std::uint8_t>() : allowance_.take_spare(size);
  const std::size_t taken = std::max(size, spare.size());
  if (allowance_.take(taken, taken) == 0) return false;
  held_ += taken;
  chunks_.push_back(spare.size() > 0 ? std::move(spare) : PageArray<std::uint8_t>(size));
  last_chunk_used_ = 0;
  return true;
}

Blob BlobStore::put_joined(std::span<const ByteView> parts) {
  std::size_t size = 0;
  for (const ByteView part : parts) size += part.size();
  if (size == 0) return {};
  const std::size_t room = (size + 7) / 8 * 8;
  std::unique_lock lock(mutex_);
  if ((!chunks_.empty() && last_chunk_used_ + room <= chunks_.back().size()) || grow(room)) {
    std::uint8_t* memory = chunks_.back().data() + last_chunk_used_;
    last_chunk_used_ += room;
    lock.unlock();
    for (std::uint8_t* next = memory; const ByteView part : parts)
      next = std::copy_n(part.data(), part.size(), next);
    return {.memory = memory, .size = size};
  }
  lock.unlock();
  if (parts.size() == 1) return put_in_file(parts.front());
  Bytes joined;
  joined.reserve(size);
  for (const ByteView part : parts) append_bytes(joined, part);
  return put_in_file(joined);
}

Blob BlobStore::copy_in_file(Blob blob) {
  return blob.memory == nullptr ? blob : put_in_file({blob.memory + blob.offset, blob.size});
}

void BlobStore::cut_file(std::uint64_t size) {
  if (file_) file_->resize(size);
  file_size_ = size;
}

void BlobStore::free_chunks() {
  for (PageArray<std::uint8_t>& chunk : std::exchange(chunks_, {})) {
    if (chunk.size() >= largest_chunk) allowance_.leave_spare(std::move(chunk));
  }
  allowance_.give_back(std::exchange(held_, 0));
}

void BlobStore::clear() {
  free_chunks();
  cut_file(0);
}

Blob BlobStore::put_in_file(ByteView bytes) {
  std::unique_lock lock(mutex_);
  if (!file_) file_ = path_.empty() ? File::temporary(allowance_.folder()) : File::open_to_write(path_);
  const File& file = *file_;
  const std::uint64_t offset = file_size_;
  file_size_ += bytes.size();
  lock.unlock();
  file.write(offset, bytes);
  return {.offset = offset, .size = bytes.size()};
}

void BlobStore::copy(Blob blob, void* to) const {
  if (blob.memory != nullptr) {
    std::memcpy(to, blob.memory + blob.offset, blob.size);
  } else if (blob.size > 0 && file_) {
    file_->read(blob.offset, {static_cast<std::uint8_t*>(to), blob.size});
  }
}

}  // namespace ashta
