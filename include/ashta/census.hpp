// Solves king and piece against a bare king for a whole family of pieces.
//
//   ashta::census({.atoms = "WFN"}).always.count;
#pragma once

#include "ashta/piece.hpp"

namespace ashta {

/// Kings are ordinary, and stalemate is a draw.
struct CensusOptions {
  std::string board = "8x8";
  /// Leaps such as "WFN(4,1)", each of which a piece lacks, leaps or rides. If it is empty, the family is
  /// that of WFDNAHCZG, or in a sample every symmetric piece of the board.
  std::string atoms;
  /// If not 0, so many pieces are drawn from the family, each description as likely as any other.
  std::uint64_t sample = 0;
  std::uint64_t seed = 1;
};

struct CensusPiece {
  std::string betza;
  BareKingResult result;
  /// The placements in which Black is mated.
  std::uint64_t mates = 0;
};

struct Share {
  std::uint64_t count = 0;
  /// The share of the family, from 0 to 1: a 95% interval in a sample, and otherwise both exact.
  double low = 0;
  double high = 0;
};

struct Census {
  std::string board;
  /// Empty for all symmetric pieces.
  std::string atoms;
  /// The size of the whole family, in decimal.
  std::string family;
  bool sampled = false;
  std::vector<CensusPiece> pieces;
  Share always;
  Share sometimes;
  Share never;
  /// Places in `pieces`: the ten longest mates, longest first.
  std::vector<std::size_t> slowest;
  /// Those that always win, while no part of them does. Empty in a sample.
  std::vector<std::size_t> minimal;
};

/// If `job.tables` is set, finished work is kept there until the end, so that a stopped census resumes.
/// Throws InputError (also if the family is too large), ResourceError or Cancelled.
[[nodiscard]] Census census(const CensusOptions& options = {}, const JobOptions& job = {});

}  // namespace ashta
