// A piece's rays compiled for one board, as lists of slots that a kernel runs through.
//
// Given a cell of target positions for every slot of the piece, a program finds for every slot the positions
// from which the piece has a move into the targets. A second cell for each slot says where no other man
// stands on it, and that does all the blocking.
#pragma once

#include <span>
#include <vector>

#include "piece/ray.hpp"
#include "variant/colour.hpp"

namespace ashta {

struct MoveProgram {
  using Code = std::vector<std::uint16_t>;

  enum class Mode : std::uint8_t { move_or_capture, move, capture };

  /// Marks a slot of a walk that can block, but cannot be landed on.
  static constexpr std::uint16_t leg_flag = 0x8000;

  /// A longer line would not fit in the registers.
  static constexpr std::size_t longest_two_way = 10;

  /// Each list is a run of records: a length, then that many slots.
  struct Part {
    Mode mode;
    /// The origin, then the targets.
    Code leaps;
    /// A whole line, far end first. Every slot is an origin.
    Code slides;
    /// Short lines that are ridden both ways.
    Code two_way_slides;
    /// One origin's targets and legs, farthest first, then the origin: short riders and lame moves.
    Code walks;
    /// Lines as in `slides`.
    Code cannon_lines;
    Code grasshopper_lines;
    /// Lines whose only origin is the last slot: short hoppers.
    Code cannon_walks;
    Code grasshopper_walks;
  };

  MoveProgram(const Rays& rays, Colour colour, const Board& board, std::span<const std::uint16_t> slot_of);

  std::vector<Part> parts;
  /// False for a leaper that captures as it moves.
  bool reads_vacancy = false;
};

}  // namespace ashta
