// Errors that know which option is at fault, and which would mend it.
//
// Each front end has its own way to write an option: `--piece` on the command line, `pieces` in a request. So
// the library leaves a gap for it in the advice:
//
//   throw OptionError({.cause = "a 10x8 board has no start position", .advice = {"give one with {}",
//   "fen"}});
//
// Options go by the names of their flags, and `what()` writes them as flags: "...; give one with --fen".
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ashta/errors.hpp"

namespace ashta {

struct Advice {
  /// With "{}" where the option goes. Empty for no advice.
  std::string text;
  std::string option;
};

struct Fault {
  /// The option that holds the bad value. Empty if that is not known.
  std::string option;
  std::string cause;
  Advice advice;

  /// The cause and the advice, with the advised option written as `spelling`.
  [[nodiscard]] std::string message(std::string_view spelling) const;
  /// The same, with that option written as a flag.
  [[nodiscard]] std::string message() const { return message("--" + advice.option); }

  /// With "`place`: " before the cause.
  [[nodiscard]] Fault within(std::string_view place) const;
};

/// The part of an error that `fault_in` finds.
class HasFault {
 public:
  explicit HasFault(const Fault& fault) : fault_(std::make_shared<Fault>(fault)) {}
  [[nodiscard]] const Fault& fault() const { return *fault_; }

 private:
  /// Shared, so that copying an error cannot throw.
  std::shared_ptr<const Fault> fault_;
};

template <typename PublicError>
class ErrorWithFault : public PublicError, public HasFault {
 public:
  explicit ErrorWithFault(const Fault& fault) : PublicError(fault.message()), HasFault(fault) {}
};

using OptionError = ErrorWithFault<InputError>;
using OptionResourceError = ErrorWithFault<ResourceError>;

/// The fault that an error carries. For an error without one, only the cause is filled in.
[[nodiscard]] Fault fault_in(const std::exception& error);

/// Returns `read()`. Bad input that it meets is blamed on `option`, unless the error already names one.
auto in_option(std::string_view option, const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    Fault fault = fault_in(error);
    if (fault.option.empty()) fault.option = option;
    throw OptionError(fault);
  }
}

}  // namespace ashta
