// Everything the library throws. Each message is one line, fit to show to a user.
#pragma once

#include <stdexcept>

namespace ashta {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The request is malformed, or asks for something outside a stated limit.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The request is sound, but there is not enough memory or disk for it.
class ResourceError : public Error {
 public:
  using Error::Error;
};

/// A table's file is cut, altered or not what its name says. The message names it, if that is known.
class DamagedTable : public ResourceError {
 public:
  using ResourceError::ResourceError;
};

/// The caller's stop token ended the work.
class Cancelled : public Error {
 public:
  Cancelled() : Error("stopped") {}
};

}  // namespace ashta
