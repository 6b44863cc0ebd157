#pragma once

#include <memory>
#include <string>

#include "ashta/errors.hpp"
#include "support/option_error.hpp"

namespace ashta::operations {

/// Why a request gets no answer: an HTTP status, a message, and the field to blame, which may be empty.
class Refusal : public Error {
 public:
  Refusal(int status, const std::string& message, const std::string& field = "")
      : Refusal(status, Fault{field, message}, "") {}

  /// The fault's options are fields. `command` is a command line that asks the same, or empty.
  Refusal(int status, const Fault& fault, const std::string& command)
      : Error(fault.message(fault.advice.option)),
        status_(status),
        parts_(std::make_shared<Parts>(Parts{fault, command})) {}

  [[nodiscard]] int status() const { return status_; }
  [[nodiscard]] const std::string& field() const { return parts_->fault.option; }
  [[nodiscard]] const Fault& fault() const { return parts_->fault; }
  [[nodiscard]] const std::string& command() const { return parts_->command; }

 private:
  struct Parts {
    Fault fault;
    std::string command;
  };

  int status_;
  /// Shared, so that copying an error cannot throw.
  std::shared_ptr<const Parts> parts_;
};

/// For the exception that is being handled, whatever it is.
[[nodiscard]] Refusal current_refusal();

[[nodiscard]] std::string refusal_json(const Refusal& refusal);

}  // namespace ashta::operations
