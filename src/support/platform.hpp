#pragma once

namespace ashta {

/// In the static site, the library runs in a worker of a browser's tab. It then has one thread, no processes
/// and no mapped files, and its files are in memory too.
#ifdef __EMSCRIPTEN__
inline constexpr bool is_in_browser = true;
#else
inline constexpr bool is_in_browser = false;
#endif

}  // namespace ashta
