#include "census/ledger.hpp"

#include <fmt/core.h>

#include "support/bytes.hpp"

namespace ashta {
namespace {

constexpr std::size_t entry_size = sizeof(BatchTallies) + sizeof(std::uint64_t);

}  // namespace

Ledger::Ledger(const std::filesystem::path& folder, const Family& family)
    : fingerprint_(family.fingerprint()) {
  if (folder.empty()) return;
  make_folder(folder);
  path_ = folder / fmt::format("{}-{:016x}.census", family.board().name(), fingerprint_);
  file_ = File::open_to_write(path_);
}

std::optional<BatchTallies> Ledger::read(std::size_t batch) const {
  if (!file_ || file_->size() < (batch + 1) * entry_size) return std::nullopt;
  Bytes entry(entry_size);
  file_->read(batch * entry_size, entry);
  ByteReader reader(entry);
  const ByteView body = reader.take_bytes(sizeof(BatchTallies));
  if (reader.take<std::uint64_t>() != checksum(body, fingerprint_ + batch)) return std::nullopt;
  return ByteReader(body).take<BatchTallies>();
}

void Ledger::write(std::size_t batch, const BatchTallies& tallies) const {
  if (!file_) return;
  Bytes entry;
  append(entry, tallies);
  append(entry, checksum(entry, fingerprint_ + batch));
  file_->write(batch * entry_size, entry);
}

void Ledger::remove() const {
  std::error_code ignored;
  if (file_) std::filesystem::remove(path_, ignored);
}

}  // namespace ashta
