// The batches that a census has finished, in a file from which it resumes.
//
// Each batch has a fixed place and its own checksum, so threads and ranks write without taking turns, and
// whatever is torn, damaged or missing is simply solved again.
#pragma once

#include "census/batch.hpp"
#include "support/file.hpp"

namespace ashta {

class Ledger {
 public:
  /// If `folder` is an empty path, nothing is saved.
  Ledger(const std::filesystem::path& folder, const Family& family);

  [[nodiscard]] std::optional<BatchTallies> read(std::size_t batch) const;
  void write(std::size_t batch, const BatchTallies& tallies) const;
  void remove() const;

 private:
  std::uint64_t fingerprint_;
  std::filesystem::path path_;
  std::optional<File> file_;
};

}  // namespace ashta
