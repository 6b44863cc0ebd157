# In place of dependencies.cmake, for the static site. scripts/site sets ASHTA_SOURCES to a folder with the sources of
# the two libraries that must be compiled. The rest are Debian's headers, or have stand-ins in src/browser.
enable_language(C)
add_compile_options(-msimd128 -fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
add_link_options(-fwasm-exceptions -fexperimental-library)

# Links, since /usr/include has the host's own C library too.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}/tbb")
foreach(name boost eigen3/Eigen fmt nlohmann xxhash.h)
  get_filename_component(link ${name} NAME)
  file(CREATE_LINK /usr/include/${name} "${headers}/${link}" SYMBOLIC)
endforeach()
# Highway 1.0.3 shuffles bytes one at a time, for engines of 2021. This copy uses the instruction, which the kernels lean on.
file(COPY /usr/include/hwy DESTINATION "${headers}" PATTERN wasm_128-inl.h EXCLUDE)
file(READ /usr/include/hwy/ops/wasm_128-inl.h operations)
string(REGEX REPLACE "#if 0(\n[^\n]*wasm_i8x16_swizzle)" "#if 1\\1" operations "${operations}")
file(CONFIGURE OUTPUT "${headers}/hwy/ops/wasm_128-inl.h" CONTENT "@operations@" @ONLY)

set(stand_ins  "${PROJECT_SOURCE_DIR}/src/browser/stand_ins")
foreach(name collaborative_call_once enumerable_thread_specific info parallel_for task_arena)
  file(CONFIGURE OUTPUT "${headers}/tbb/${name}.h" CONTENT "#include <one_thread.h>\n")
endforeach()

file(GLOB zstd_sources "${ASHTA_SOURCES}/libzstd/lib/common/*.c" "${ASHTA_SOURCES}/libzstd/lib/decompress/*.c")
add_library(ashta_others STATIC ${zstd_sources} "${ASHTA_SOURCES}/utf8proc/utf8proc.c")
target_compile_options(ashta_others PRIVATE -Oz -w)
target_compile_definitions(ashta_others PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS HUF_FORCE_DECOMPRESS_X1
  ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT INTERFACE FMT_HEADER_ONLY XXH_INLINE_ALL HWY_COMPILE_ONLY_STATIC)
target_include_directories(ashta_others SYSTEM PUBLIC "${headers}" "${stand_ins}" "${ASHTA_SOURCES}/libzstd/lib"
  "${ASHTA_SOURCES}/utf8proc")
foreach(name Eigen3::Eigen fmt::fmt hwy::hwy nlohmann_json::nlohmann_json TBB::tbb Threads::Threads PkgConfig::ashta_cbc
    PkgConfig::ashta_gmpxx PkgConfig::ashta_utf8proc PkgConfig::ashta_xxhash PkgConfig::ashta_zstd)
  add_library(${name} ALIAS ashta_others)
endforeach()
