#include "operations/refusal.hpp"
#include "python/bindings.hpp"
#include "python/watch.hpp"
#include "support/decoding.hpp"

namespace ashta::python {
namespace {

void raise(const char* kind, const std::exception& error) {
  PyErr_SetString(py::module_::import("ashta._errors").attr(kind).ptr(), decoded(error.what()).c_str());
}

void translate(std::exception_ptr thrown) {
  constexpr int lacks_resources = 422;
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    raise("InputError", error);
  } catch (const DamagedTable& error) {
    raise("DamagedTable", error);
  } catch (const ResourceError& error) {
    raise("ResourceError", error);
  } catch (const operations::Refusal& error) {
    raise(error.status() == lacks_resources ? "ResourceError" : "InputError", error);
  } catch (const Error& error) {
    raise("Error", error);
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  module.attr("version") = ASHTA_VERSION;
  py::register_local_exception_translator(translate);
  py::class_<Watch>(module, "Watch").def(py::init()).def("stop", &Watch::stop).def("news", [](Watch& watch) {
    const Watch::News news = watch.news();
    const auto progress =
        news.progress ? std::optional(std::pair(news.progress->step, news.progress->fraction)) : std::nullopt;
    return py::make_tuple(progress, news.notices, news.depths);
  });
  bind_operations(module);
  bind_games(module);
  bind_prober(module);
}

}  // namespace ashta::python
