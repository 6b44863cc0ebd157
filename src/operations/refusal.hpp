#pragma once

#include <memory>
#include <string>

#include "ashta/errors.hpp"

namespace ashta::operations {

/// Why a request gets no answer: an HTTP status, a message, and the field to blame, which may be empty.
class Refusal : public Error {
 public:
  Refusal(int status, const std::string& message, const std::string& field = "")
      : Error(message), status_(status), field_(std::make_shared<std::string>(field)) {}

  [[nodiscard]] int status() const { return status_; }
  [[nodiscard]] const std::string& field() const { return *field_; }

 private:
  int status_;
  /// Shared, so that copying an error cannot throw.
  std::shared_ptr<const std::string> field_;
};

}  // namespace ashta::operations
