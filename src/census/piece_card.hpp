// `describe_piece`, `describe_pieces` and `lattice`, for rules that are resolved already.
#pragma once

#include "ashta/lattice.hpp"
#include "variant/variant.hpp"

namespace ashta {

[[nodiscard]] PieceCard piece_card(std::string_view piece, const Variant& variant, const JobOptions& job);
[[nodiscard]] std::vector<PieceCard> piece_cards(const std::vector<std::string>& pieces,
                                                 const Variant& variant, const JobOptions& job);
[[nodiscard]] Lattice lattice_of(const LatticeOptions& options, const Variant& variant,
                                 const JobOptions& job);

}  // namespace ashta
