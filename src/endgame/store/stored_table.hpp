// A table in a file. Opening it reads only the header, and a probe reads one block, through the shared cache.
//
// A file may be damaged or misnamed, so nothing in it is trusted: its rules are compared in full with those
// that were asked for, and each block is checked as it is read.
#pragma once

#include "endgame/store/block_cache.hpp"
#include "endgame/store/file_order.hpp"
#include "endgame/store/table_file.hpp"
#include "support/job.hpp"

namespace ashta {

class StoredTable final : public Table {
 public:
  /// Null if there is no such file. Throws DamagedTable if it is not the table of this canonical material.
  [[nodiscard]] static std::unique_ptr<StoredTable> open(const TableRules& rules, const Material& men,
                                                         const std::filesystem::path& path,
                                                         BlockCache& cache);

  /// The same for a file that is open.
  [[nodiscard]] static std::unique_ptr<StoredTable> of_file(const TableRules& rules, const Material& men,
                                                            TableFile file, BlockCache& cache);

  /// Throws DamagedTable unless every block passes its checksum.
  void check_blocks(const Job& job) const;

  [[nodiscard]] Tally tally(Colour to_move) const override { return file_.header().tallies[to_move]; }
  [[nodiscard]] bool has_side(Colour to_move) const override { return file_.header().left_out != to_move; }
  [[nodiscard]] Palette read_symbols(Colour to_move, SliceId slice, Clock clock,
                                     Symbols& symbols) const override;
  [[nodiscard]] Value value(Colour to_move, const ManSquares& squares) const override;
  [[nodiscard]] Wdl wdl(Colour to_move, const ManSquares& squares) const override;

 private:
  StoredTable(const TableRules& rules, const Layout& layout, TableFile file, BlockCache& cache);

  /// A table with no move-count rule has no result blocks, and gives its values instead.
  enum class Kind : std::uint8_t { values, results };

  /// Null in format 1.
  [[nodiscard]] const Coding* coding(Colour to_move, Kind kind) const;
  /// Returns `use(block, position)` for the stored block that has a place, and that place within it.
  auto with_block(Colour to_move, FilePlace place, Kind kind, auto use) const;
  [[nodiscard]] Value read(Colour to_move, const ManSquares& squares, Kind kind) const;
  /// In the file's order.
  [[nodiscard]] Palette read_slice(Colour to_move, SliceId slice, Kind kind, Symbols& stored) const;

  TableFile file_;
  ByColour<FileOrder> orders_;

  BlockCache& cache_;
  std::uint64_t first_ticket_;
};

}  // namespace ashta
