#include "operations/refusal.hpp"

#include "operations/json.hpp"
#include "support/decoding.hpp"

namespace ashta::operations {

Refusal current_refusal() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const std::bad_alloc&) {
    return {422, "out of memory"};
  } catch (const std::exception& error) {
    return {500, std::string(error.what()) + "; this is a fault in ashta"};
  }
}

// A message may come from any library, and so is bytes.
std::string refusal_json(const Refusal& refusal) {
  const Fault& fault = refusal.fault();
  const auto advice =
      object(field<"cause">(decoded(fault.cause)), field<"advice">(decoded(fault.advice.text)),
             field<"advised_field">(fault.advice.option));
  return json_text(object(field<"error">(decoded(refusal.what())),
                          field<"field">(text_or_null(refusal.field())),
                          only_if(!fault.advice.text.empty(), advice),
                          only_if(!refusal.command().empty(), field<"command">(refusal.command()))));
}

}  // namespace ashta::operations
