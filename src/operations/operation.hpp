// An operation is one thing that the workbench does, such as `perft`. It is declared once, and every front
// end is made from that declaration: the command's flags, help, man page and completions, and the server's
// routes, index and types.
//
// The declaration is a struct. Its members are the options, with their defaults:
//
//   struct Area {
//     int side = 8;
//     void declare(Options& table) { table.add("--side", side, "In cells (default {})").at_least(1); }
//     int run(Context& /*context*/) const { return side * side; }
//     static auto json(int cells) { return object(field<"cells">(cells)); }
//     static std::string text(int cells) { return counted(cells, "cell") + ".\n"; }
//   };
//   Operation area_operation() { return operation<Area>({.name = "area", .summary = "Count cells"}); }
//
// Named in list.hpp and list.cpp, that gives `ashta area --side 3 --json` and `/api/area?side=3`.
//
// `run` checks the input and does the work. The others only show its result, and are all optional:
//
//   json(result)         made with json.hpp, so that its type is the shape of the result
//   text(result)         or text(result, output), to write as it goes
//   svg, csv, latex      each adds its flag, with the help that About gives
//   has_picture(result)  false if there is nothing for `svg` to draw
//   status(result)       if it is not always Status::done
#pragma once

#include <limits>
#include <memory>

#include "ashta/word_list.hpp"
#include "operations/json.hpp"
#include "operations/option.hpp"
#include "support/platform.hpp"

namespace ashta::operations {

enum class Format : std::uint8_t { text, json, svg, csv, latex };

/// What a front end lends to one run. `front` is for the few rules that differ, beyond what a row can say.
struct Context {
  Front front = Front::command;
  JobOptions job;
  /// When the front end will stop the run.
  double most_seconds = std::numeric_limits<double>::infinity();
  /// Called by `begin_work`, to add a progress line, a stop token or ranks to the job. May be empty.
  std::function<void(JobOptions&)> on_work;
  /// Takes a result so far, as JSON. May be empty.
  std::function<void(std::string)> on_partial;
  /// A request lacks it. It prints a part of a result that is too long to hold, in the `format`. A run
  /// that calls it has nothing more shown.
  std::function<void(std::string_view)> stream;
  Format format = Format::text;
  /// Gives a word list that many runs share, in place of the files that the options name. May be empty.
  std::function<WordList()> shared_words;

  /// Call it once the input is read. From then on Ctrl-C only requests a stop, which the work must notice.
  const JobOptions& begin_work();
  /// Throws Cancelled if a stop was requested.
  void check_stop() const;
};

/// `stopped` is for a run that was told to stop, and has a result so far.
enum class Status : std::uint8_t { done, check_failed, found_damage, stopped };

/// Operations that are named under one word, as `list` is in `army list`.
struct Group {
  std::string_view name;
  std::string_view summary;
  /// Command lines, one a line. An operation with none of its own has those that name it.
  std::string_view examples;
};

struct About {
  const Group* group = nullptr;
  std::string_view name;
  std::string_view summary;
  /// Command lines, one a line.
  std::string_view examples;
  /// Set if one front lacks it.
  std::optional<Front> only_in;
  /// What --svg draws, and the help of --csv and --latex.
  std::string_view picture;
  std::string_view csv;
  std::string_view latex;
  /// It may take more than a moment, so a server counts it against its limit on jobs.
  bool is_long = false;
  /// The ranks of an MPI run share its work.
  bool uses_ranks = false;
  /// Its text waits for the reader, and so is left out when a picture is drawn.
  bool is_interactive = false;
  /// It is for the project's developers, so no help mentions it.
  bool is_hidden = false;
};

/// The flags that choose a format.
struct FormatFlags {
  bool json = false;
  bool csv = false;
  bool latex = false;
  /// The file for a picture. Empty or "-" is stdout, in place of the text.
  std::optional<std::filesystem::path> svg;
};

/// One use of an operation. A front end sets its options, runs it, and has it write its result.
class Call {
 public:
  Call() = default;
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  virtual ~Call() = default;

  virtual Status run() = 0;
  /// These two come after `run`.
  [[nodiscard]] virtual bool has_picture() const = 0;
  virtual void write(Format format, Output& output) const = 0;

  [[nodiscard]] std::string written(Format format) const;

  Context context;
  FormatFlags formats;
  Options options{context.job};
};

struct Operation {
  About about;
  /// Of its JSON. Null if it has none.
  const Shape* result = nullptr;
  std::unique_ptr<Call> (*make_call)() = nullptr;

  /// With every option at its default.
  [[nodiscard]] std::unique_ptr<Call> new_call() const;
  /// After its group's name and the separator, if it has a group.
  [[nodiscard]] std::string full_name(char separator) const;
  [[nodiscard]] bool is_in(Front front) const { return about.only_in.value_or(front) == front; }
};

/// Hides the types of a declaration from the front ends.
template <typename Declaration>
class CallOf final : public Call {
 public:
  using Result = decltype(std::declval<Declaration>().run(std::declval<Context&>()));

  static constexpr bool has_json = requires(Declaration own, Result result) { own.json(result); };
  static constexpr bool has_svg = requires(Declaration own, Result result) { own.svg(result); };
  static constexpr bool has_csv = requires(Declaration own, Result result) { own.csv(result); };
  static constexpr bool has_latex = requires(Declaration own, Result result) { own.latex(result); };

  CallOf() {
    if constexpr (requires { own_.declare(options); }) own_.declare(options);
  }

  Status run() override {
    options.give_warnings();
    result_.emplace(own_.run(context));
    if constexpr (requires { own_.status(result()); }) return own_.status(result());
    return Status::done;
  }

  [[nodiscard]] bool has_picture() const override {
    if constexpr (requires { own_.has_picture(result()); }) return own_.has_picture(result());
    return has_svg;
  }

  void write(Format format, Output& output) const override {
    if constexpr (has_json) {
      if (format == Format::json) write_json(own_.json(result()), output);
    }
    // The site asks for no other format, and is smaller without their code.
    if constexpr (!is_in_browser) write_for_people(format, output);
  }

 private:
  void write_for_people(Format format, Output& output) const {
    if constexpr (requires { own_.text(result(), output); }) {
      if (format == Format::text) own_.text(result(), output);
    } else if constexpr (requires { own_.text(result()); }) {
      if (format == Format::text) output.write(own_.text(result()));
    }
    if constexpr (has_svg) {
      if (format == Format::svg) output.write(own_.svg(result()));
    }
    if constexpr (has_csv) {
      if (format == Format::csv) output.write(own_.csv(result()));
    }
    if constexpr (has_latex) {
      if (format == Format::latex) output.write(own_.latex(result()));
    }
  }

  [[nodiscard]] const Result& result() const {
    return result_.value();  // NOLINT(bugprone-unchecked-optional-access): it throws if `run` was not first
  }

  Declaration own_;
  std::optional<Result> result_;
};

template <typename Declaration>
[[nodiscard]] Operation operation(const About& about) {
  using Own = CallOf<Declaration>;
  assert(Own::has_svg != about.picture.empty() && Own::has_csv != about.csv.empty() &&
         Own::has_latex != about.latex.empty());
  assert(Own::has_json || about.only_in == Front::command);
  Operation made{.about = about, .make_call = [] { return std::unique_ptr<Call>(new Own()); }};
  if constexpr (Own::has_json)
    made.result =
        &Form<decltype(std::declval<Declaration>().json(std::declval<typename Own::Result>()))>::shape;
  return made;
}

}  // namespace ashta::operations
