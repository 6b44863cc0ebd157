// `Prober`, and its look-ups of many positions. Arrays cross as plain buffers, so that it needs no NumPy.
#include "endgame/probe/prober.hpp"

#include <fmt/core.h>

#include "ashta/tables.hpp"
#include "endgame/placements.hpp"
#include "endgame/reference/position_text.hpp"
#include "operations/endings/ending_options.hpp"
#include "python/bindings.hpp"
#include "python/keywords.hpp"
#include "python/watch.hpp"
#include "support/memory.hpp"

namespace ashta::python {
namespace {

/// An item of the arrays that _prober.py makes.
struct ScoreRow {
  std::int32_t dtm = 0;
  std::int8_t result = 0;
  bool is_known = false;
};
static_assert(sizeof(ScoreRow) == 8);

ScoreRow row_of(std::optional<Score> score) {
  if (!score) return {};
  return {score->dtm,
          static_cast<std::int8_t>(static_cast<int>(score->category) - static_cast<int>(Category::draw)),
          true};
}

template <typename Item>
py::bytearray bytes_of(const std::vector<Item>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

template <typename Item>
std::span<const Item> items_in(const py::buffer_info& buffer) {
  if (buffer.ndim != 1 || buffer.itemsize != sizeof(Item) ||
      (buffer.size > 1 && buffer.strides[0] != sizeof(Item)))
    throw InputError("the array is not flat");
  return {static_cast<const Item*>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

class Tables {
 public:
  Tables(const std::filesystem::path& folder, const RuleOptions& rules, std::size_t cache_bytes)
      : rules_(resolve(rules)), prober_(folder, rules, cache_bytes) {
    check_is_folder(folder);
  }

  [[nodiscard]] const Prober& prober() const { return prober_; }

  [[nodiscard]] std::optional<Wdl> wdl(const std::string& fen) const {
    return rules_.variant().options.move_rule.empty() ? wdl_of(prober_.score(fen)) : prober_.wdl(fen);
  }

  [[nodiscard]] py::bytearray score_fens(const std::vector<std::string>& fens, bool is_strict, int threads,
                                         Watch& watch) const {
    return score_each(fens.size(), is_strict, threads, watch,
                      [&](std::size_t nth) { return prober_.score(decoded(fens[nth])); });
  }

  [[nodiscard]] py::bytearray score_squares(const std::string& letters, const py::buffer& all_squares,
                                            const py::buffer& all_turns, bool is_strict, int threads,
                                            Watch& watch) const {
    const py::buffer_info squares_buffer = all_squares.request();
    const py::buffer_info turns_buffer = all_turns.request();
    const auto squares = items_in<std::int32_t>(squares_buffer);
    const auto turns = items_in<std::uint8_t>(turns_buffer);
    if (squares.size() != turns.size() * letters.size())
      throw InputError("each row needs a square for each man");
    return score_each(turns.size(), is_strict, threads, watch, [&](std::size_t nth) {
      thread_local std::vector<Occupant> men;
      men.resize(letters.size());
      for (std::size_t man = 0; man < men.size(); ++man)
        men[man] = {letters[man], squares[(nth * men.size()) + man]};
      return prober_.score(men, turns[nth] != 0);
    });
  }

  [[nodiscard]] std::uint64_t placements(const std::string& material) const {
    return Placements(rules_, parse_material(rules_, decoded(material)), std::nullopt).count();
  }

  /// The men's letters, and then as bytes their squares, whether White is to move, and the scores.
  [[nodiscard]] py::tuple positions(const std::string& material, Placements::Range range,
                                    std::optional<std::uint64_t> seed, int threads, Watch& watch) const {
    const Material men = parse_material(rules_, decoded(material));
    const Placements placements(rules_, men, seed);
    std::string letters;
    for (const Man man : placements.men()) letters += symbol_of(man);
    const std::uint64_t end = std::min(range.end, placements.count());
    check_room(std::min(range.most, end - std::min(range.first, end)), letters.size());
    std::vector<std::int32_t> squares;
    std::vector<std::uint8_t> turns;
    std::vector<ScoreRow> scores;
    struct Scored {
      std::vector<Occupant> men;
      bool white_to_move = false;
      ScoreRow score;
    };
    const auto score = [&](const Position& position) {
      Scored scored{.white_to_move = position.to_move == Colour::white};
      for (const PlacedMan placed : position.men)
        scored.men.push_back({symbol_of(placed.man), placed.square});
      scored.score = row_of(prober_.score(scored.men, scored.white_to_move));
      if (!scored.score.is_known) throw MissingTable(men);
      return scored;
    };
    const auto keep = [&](const std::vector<Scored>& some) {
      for (const Scored& scored : some) {
        for (const Occupant man : scored.men) squares.push_back(man.square);
        turns.push_back(scored.white_to_move ? 1 : 0);
        scores.push_back(scored.score);
      }
    };
    {
      const py::gil_scoped_release released;
      placements.list<Scored>(range, Job({.threads = threads, .stop = watch.token()}), score, keep);
    }
    return py::make_tuple(letters, bytes_of(squares), bytes_of(turns), bytes_of(scores));
  }

  [[nodiscard]] std::string fen(const std::string& letters, const std::vector<int>& squares,
                                bool white_to_move) const {
    if (squares.size() != letters.size()) throw InputError("each row needs a square for each man");
    std::vector<Occupant> men;
    for (std::size_t nth = 0; nth < squares.size(); ++nth) men.push_back({letters[nth], squares[nth]});
    return to_fen(rules_, position_with(rules_, men, white_to_move, std::nullopt));
  }

 private:
  /// A growing array and its copy for Python take up to three times its size.
  static void check_room(std::uint64_t rows, std::size_t men) {
    const double bytes = 3 * static_cast<double>(rows) *
                         static_cast<double>((men * sizeof(std::int32_t)) + 1 + sizeof(ScoreRow));
    if (bytes > static_cast<double>(available_memory()))
      throw ResourceError(
          fmt::format("up to {} positions may need {} of memory; take a smaller slice or a sample",
                      with_commas(rows), format_byte_size(bytes)));
  }

  static py::bytearray score_each(std::size_t count, bool is_strict, int threads, Watch& watch,
                                  const std::function<std::optional<Score>(std::size_t)>& score) {
    std::vector<ScoreRow> rows(count);
    std::mutex mutex;
    std::pair<std::size_t, std::string> first_fault{count, ""};
    {
      const py::gil_scoped_release released;
      Job({.threads = threads, .stop = watch.token()}).for_many(count, [&](std::size_t nth) {
        try {
          rows[nth] = row_of(score(nth));
        } catch (const InputError& error) {
          const std::scoped_lock lock(mutex);
          if (nth < first_fault.first) first_fault = {nth, error.what()};
        }
      });
    }
    if (is_strict && first_fault.first < count)
      throw InputError(fmt::format("position {}: {}", first_fault.first, first_fault.second));
    return bytes_of(rows);
  }

  TableRules rules_;
  Prober prober_;
};

}  // namespace

void bind_prober(py::module_& module) {
  using operations::category_name;
  using operations::if_present;
  module.def("default_tables_folder", [] { return py::bytes(default_tables_folder().native()); });
  py::class_<Tables>(module, "Tables")
      .def(py::init([](const std::string& folder, const Given& rules, std::size_t cache_bytes) {
        return std::make_unique<Tables>(folder, rules_in(rules), cache_bytes);
      }))
      .def("score",
           [](const Tables& tables, const std::string& fen) {
             return if_present(tables.prober().score(decoded(fen)), [](Score score) {
               return std::pair(category_name(score.category), score.dtm);
             });
           })
      .def("rule_score",
           [](const Tables& tables, const std::string& fen) {
             return if_present(tables.prober().rule_score(decoded(fen)), [](RuleScore score) {
               return std::pair(category_name(score.wdl), score.dtz);
             });
           })
      .def("wdl",
           [](const Tables& tables, const std::string& fen) {
             return if_present(tables.wdl(decoded(fen)), [](Wdl wdl) { return static_cast<int>(wdl); });
           })
      .def("best_move",
           [](const Tables& tables, const std::string& fen) {
             return if_present(tables.prober().best_move(decoded(fen)),
                               [](const BestMove& move) { return std::pair(move.uci, move.san); });
           })
      .def("score_fens", &Tables::score_fens)
      .def("score_squares", &Tables::score_squares)
      .def("placements", &Tables::placements)
      .def("slice",
           [](const Tables& tables, const std::string& material, std::uint64_t first, std::uint64_t end,
              int threads, Watch& watch) {
             return tables.positions(material, {first, end}, std::nullopt, threads, watch);
           })
      .def("sample",
           [](const Tables& tables, const std::string& material, std::uint64_t size, std::uint64_t seed,
              int threads,
              Watch& watch) { return tables.positions(material, {.most = size}, seed, threads, watch); })
      .def("fen", &Tables::fen);
}

}  // namespace ashta::python
