// The way into the solver: a tablebase that can fill itself.
//
// plan.hpp lists the tables that an ending needs, smallest first, and budget.hpp sees whether they fit.
// table_maker.hpp skips those that are stored, and solves and saves the others. solver/table_solver.hpp
// solves one.
#pragma once

#include "ashta/job.hpp"
#include "endgame/table_maker.hpp"

namespace ashta {

struct NamedEndings {
  /// What messages call them.
  std::string name;
  std::vector<Material> materials;
};

class EndingSolver {
 public:
  /// With no folder, the tables stay in memory for as long as this object lives.
  explicit EndingSolver(TableRules rules, std::filesystem::path folder = {}, Making making = {},
                        std::size_t cache_bytes = Tablebase::small_cache_bytes)
      : tables_(std::move(rules), std::move(folder), cache_bytes), making_(making) {}

  [[nodiscard]] const TableRules& rules() const { return tables_.rules(); }
  [[nodiscard]] const Tablebase& tables() const { return tables_; }

  /// Makes sure of a material's table and every table that it leads to: those that are missing or damaged
  /// are solved, as is one that is removed meanwhile. The folder is this object's, whatever `options` says.
  const Table& solve(const Material& men, const JobOptions& options);

  /// The same, and then `read`, which starts again if a smaller table that it needs has been removed.
  void solve_and_read(const Material& men, const JobOptions& options, const std::function<void()>& read);

  void solve_and_read(const NamedEndings& endings, const JobOptions& options,
                      const std::function<void()>& read);

  /// Returns `read()`, or nothing if a table that it needs is missing or damaged.
  template <typename Read>
  [[nodiscard]] static auto try_to(const Read& read) -> std::optional<decltype(read())> {
    try {
      return read();
    } catch (const MissingTable&) {
      return std::nullopt;
    } catch (const DamagedTable&) {
      return std::nullopt;
    }
  }

  /// Returns `read()`, and solves only if that fails.
  [[nodiscard]] auto read_or_solve(const Material& men, const JobOptions& options, const auto& read) {
    auto result = try_to(read);
    if (!result) solve_and_read(men, options, [&] { result = read(); });
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): one of the two has set it
    return std::move(result).value();
  }

  /// What `solve` would take. It solves nothing, and throws nothing for a job that does not fit.
  [[nodiscard]] Budget plan(const Material& men, const JobOptions& options);
  [[nodiscard]] Budget plan(const NamedEndings& endings, const JobOptions& options);

  /// Whether `solve` would fit, and take just a moment, as the endings of four men in chess do.
  [[nodiscard]] bool is_quick(const Material& men, const JobOptions& options);
  [[nodiscard]] bool is_quick(const NamedEndings& endings, const JobOptions& options);

  /// Closes the stored tables that it has read. A set may have more than a process can keep open.
  void close_files() { tables_.forget_files(); }

 private:
  /// It comes first, since the tables give their memory back to it as they go.
  Allowances allowances_;
  Tablebase tables_;
  Making making_;
};

}  // namespace ashta
