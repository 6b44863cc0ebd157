// An operation's table of options. A row has a usage, the variable that it sets, and a line of help:
//
//   table.add("--hash MB", hash, "Megabytes for the hash table (default {})");
//
// The variable gives the type and the default, which takes the place of "{}". The usage gives the names:
//
//   "--keep-tiles"          a flag, which is the field `keep_tiles` in a request
//   "--board WxH"           the same, with a name for its value; a whole number's is N unless it is given
//   "--svg [FILE]"          the value may be left out
//   "--piece LETTER ..."    it may be repeated
//   "DEPTH", "PLAY ..."     one argument or many, which is the field `depth` or `play`
//   "against"               only a field of a request
//
// An option is in both fronts, unless its row says otherwise or it names a file.
#pragma once

#include <cassert>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ashta/job.hpp"
#include "support/decoding.hpp"

namespace ashta::operations {

struct Shape;

enum class Front : std::uint8_t {
  /// From the machine's own user.
  command,
  /// From anyone who can reach a server. It names no file, folder or program, and its numbers have limits.
  request,
};

/// Parsers, for a value that is not simply stored. They throw InputError.
using ReadText = std::function<void(const std::string&)>;
using ReadList = std::function<void(const std::vector<std::string>&)>;

/// Looks at options that have been set, and says what the user should know of them. It does not throw for bad
/// input, which the run itself refuses.
using FindWarnings = std::function<std::vector<std::string>()>;

/// Takes a field of a request as JSON text, which should have the given shape.
struct ReadJson {
  const Shape* shape;
  ReadText read;
};

struct Option {
  /// "--hash" or "DEPTH". Empty if the command lacks it.
  std::string flag;
  /// Empty if requests lack it.
  std::string field;
  /// "MB". Choices are written "draw|loss".
  std::string value_name;
  /// With "{}" for the default; see `help`.
  std::string description;
  std::string default_text;
  /// The heading under which the help lists it, if not the usual one.
  std::string_view heading;
  std::variant<bool*, int*, std::uint64_t*, double*, ReadText, ReadList, ReadJson> target;
  /// Its value is passed on as bytes, not decoded.
  bool names_files = false;
  /// How bytes that are not UTF-8 are decoded otherwise.
  StrayBytes stray_bytes = StrayBytes::replaced;
  /// Set when the option is given.
  bool* is_given = nullptr;
  /// Python has the rows of both fronts as keywords, but for those that only a shell needs.
  bool is_in_python = true;

  struct {
    bool is_required = false;
    bool takes_many = false;
    /// If not 0, how many words it must have.
    int words = 0;
    double least = 0;
    /// Only a decimal is held to this, and to `least` only with it. The library checks the others.
    std::optional<double> most;
    /// Flags, with spaces between.
    std::string_view excluded;
    /// Values for a shell to offer.
    std::vector<std::string> (*suggest)() = nullptr;
  } in_command;

  struct {
    bool is_required = false;
    double least = 0;
    double most = 1e9;
    /// In place of the variable's own default.
    std::optional<double> usual;
    bool must_fit_time_limit = false;
    /// Where a list that comes as one text is split.
    std::string_view separators = " ";
  } in_request;

  // A row is finished by any of these.
  Option& as_field(std::string_view name);
  Option& command_only();
  Option& not_in_python();
  /// Its value holds the name of a file, a folder or a program, so no request may give it.
  Option& naming_files();
  /// For tiles and words, which may come from a Latin-1 word list.
  Option& allowing_latin1();
  Option& required();
  Option& required_in(Front front);
  Option& exactly(int words);
  Option& at_least(double least);
  Option& command_range(double least, double most);
  Option& request_range(double least, double most);
  Option& request_default(double usual);
  /// For seconds of search: a request may ask for four fifths of its time limit, which leaves time to finish.
  Option& within_time_limit();
  Option& split_at(std::string_view separators);
  /// The command refuses it together with any of these flags.
  Option& excluding(std::string_view flags);
  /// For a parser, which has no variable to show in the help.
  Option& showing_default(std::string_view text);
  Option& suggesting(std::vector<std::string> (*values)());
  Option& noting(bool& given);

  [[nodiscard]] bool is_argument() const { return !flag.empty() && !flag.starts_with('-'); }
  [[nodiscard]] std::string help() const;

  /// Takes the words of a command line, for any target but a flag or a decimal. Throws InputError.
  void read_words(std::vector<std::string> words) const;
};

class Options {
 public:
  explicit Options(JobOptions& job) : job_(job) {}

  /// The row is good until the next is added.
  Option& add(std::string_view usage, bool& flag, std::string_view help = "");
  Option& add(std::string_view usage, int& number, std::string_view help = "");
  Option& add(std::string_view usage, std::uint64_t& number, std::string_view help = "");
  Option& add(std::string_view usage, double& number, std::string_view help = "");
  /// Many words are joined with spaces.
  Option& add(std::string_view usage, std::string& text, std::string_view help = "");
  Option& add(std::string_view usage, std::optional<std::string>& text, std::string_view help = "");
  Option& add(std::string_view usage, std::vector<std::string>& list, std::string_view help = "");
  /// It is `naming_files`.
  Option& add(std::string_view usage, std::filesystem::path& path, std::string_view help = "");
  Option& add(std::string_view usage, ReadText read, std::string_view help = "");
  Option& add(std::string_view usage, ReadList read, std::string_view help = "");
  Option& add(std::string_view usage, ReadJson read, std::string_view help);

  /// What it finds is sent to the job's `on_notice` as the run starts.
  void add_warnings(FindWarnings find) { warning_finders_.push_back(std::move(find)); }
  void give_warnings() const;

  /// For the rows that are added from now on. Empty for the usual one.
  void set_heading(std::string_view heading) { heading_ = heading; }

  /// The call's own, for rows such as --threads.
  [[nodiscard]] JobOptions& job() const { return job_; }
  [[nodiscard]] const std::vector<Option>& all() const { return rows_; }
  [[nodiscard]] std::vector<const Option*> in(Front front) const;

 private:
  Option& add_row(std::string_view usage, std::string_view help);

  JobOptions& job_;
  std::string_view heading_;
  std::vector<Option> rows_;
  std::vector<FindWarnings> warning_finders_;
};

/// Sends each to the job's `on_notice`, if it has one.
void give_warnings(const JobOptions& job, const std::vector<std::string>& warnings);

/// "--keep-tiles" gives "keep_tiles", and "DEPTH" gives "depth".
[[nodiscard]] std::string field_named_after(std::string_view flag);

/// How a front writes an option whose flag and field are the same word.
[[nodiscard]] std::string spelling_in(Front front, std::string_view name);

}  // namespace ashta::operations
