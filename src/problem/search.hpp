// What the exact searches have in common, and the way to ask them whatever the width of their bitboards.
#pragma once

#include <functional>
#include <span>

#include "problem/course.hpp"
#include "problem/last_move.hpp"
#include "problem/proof_table.hpp"
#include "problem/stored_endings.hpp"

namespace ashta::problem {

inline constexpr int longest_mate_plies = 120;

/// What the searches of one position share, on however many threads.
struct Aids {
  ProofTable& proofs;
  /// May be null.
  const StoredEndings* endings = nullptr;
  /// Now and then told how many positions its search has seen. May be empty.
  std::function<bool(std::uint64_t)> should_stop;
};

/// For one thread.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// The solutions that start with some moves, and take `plies` more. Only a helpmate's are counted beyond
  /// one. Throws Cancelled, after which only `nodes` may be called.
  [[nodiscard]] virtual std::uint64_t solutions_after(std::span<const game::Move> line, int plies) = 0;
  [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

template <typename Bits>
class SearchOf : public Search {
 public:
  /// Play moves here to ask about the positions after them.
  [[nodiscard]] Course<Bits>& course() { return course_; }
  [[nodiscard]] std::uint64_t nodes() const final { return nodes_; }

  [[nodiscard]] std::uint64_t solutions_after(std::span<const game::Move> line, int plies) final {
    assert(!line.empty() && plies >= 0 && line.size() + plies <= longest_mate_plies);
    for (const game::Move move : line) play(move);
    const std::uint64_t found = solutions(plies);
    for (std::size_t left = line.size(); left > 0; --left) course_.take_back();
    return found;
  }

 protected:
  SearchOf(Course<Bits> course, Aids aids)
      : course_(std::move(course)), aids_(std::move(aids)), last_move_(course_.state().compiled()) {}

  [[nodiscard]] virtual std::uint64_t solutions(int plies) = 0;

  void play(game::Move move) {
    constexpr std::uint64_t nodes_between_looks = 256;
    ++nodes_;
    if (nodes_ % nodes_between_looks == 0 && aids_.should_stop && aids_.should_stop(nodes_))
      throw Cancelled();
    course_.play(move);
  }

  [[nodiscard]] ProofTable& proofs() const { return aids_.proofs; }
  [[nodiscard]] LastMove<Bits>& last_move() { return last_move_; }
  /// Null if there are none, or a probe would not be right or would cost more than the search.
  [[nodiscard]] const StoredEndings* endings_for(int plies) const {
    return aids_.endings != nullptr && plies > 2 && course_.is_free_for(plies) ? aids_.endings : nullptr;
  }

 private:
  Course<Bits> course_;
  Aids aids_;
  LastMove<Bits> last_move_;
  std::uint64_t nodes_ = 0;
};

}  // namespace ashta::problem
