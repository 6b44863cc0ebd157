#include "support/option_error.hpp"

#include <cassert>

namespace ashta {

std::string Fault::message(std::string_view spelling) const {
  if (advice.text.empty()) return cause;
  const std::size_t gap = advice.text.rfind("{}");
  assert(gap != std::string::npos);
  return cause + "; " + std::string(advice.text).replace(gap, 2, spelling);
}

Fault Fault::within(std::string_view place) const {
  return {option, std::string(place) + ": " + cause, advice};
}

Fault fault_in(const std::exception& error) {
  const auto* known = dynamic_cast<const HasFault*>(&error);
  return known == nullptr ? Fault{.cause = error.what()} : known->fault();
}

}  // namespace ashta
