// Runs an operation for a request, whose options are the fields of a JSON object. Nothing here knows how the
// request arrived.
#pragma once

#include <map>

#include "operations/operation.hpp"
#include "operations/refusal.hpp"

namespace ashta::operations {

/// An operation with the fields that were sent for it.
class Request {
 public:
  /// `body` is a JSON object, or empty. `query` has more fields, as bytes. Throws a
  /// Refusal if the body is malformed, or a field is unknown or given twice.
  Request(const Operation& operation, const std::string& body,
          const std::multimap<std::string, std::string>& query = {});

  [[nodiscard]] const Operation& operation() const { return *operation_; }

  /// The result as JSON. Throws Cancelled, or a Refusal that names the field to blame and speaks of options
  /// as fields. Bad input that no option is known to hold is laid at the first field.
  [[nodiscard]] std::string answer(Context context) const;

 private:
  struct Fields;

  const Operation* operation_;
  std::shared_ptr<const Fields> fields_;
};

/// The names of the fields that it takes.
[[nodiscard]] std::vector<std::string> fields_of(const Operation& operation);

}  // namespace ashta::operations
