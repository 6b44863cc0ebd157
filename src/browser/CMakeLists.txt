# ashta.wasm, which the static site's workers run. scripts/site builds it.
ashta_part(browser IN_PROGRAM AS PROGRAM USES operations ONLY_IF EMSCRIPTEN)
if(NOT EMSCRIPTEN)
  return()
endif()

get_target_property(sources ashta_soldiers SOURCES)
list(FILTER sources EXCLUDE REGEX "/programme.cpp$")
set_target_properties(ashta_soldiers PROPERTIES SOURCES "${sources};${CMAKE_CURRENT_SOURCE_DIR}/stand_ins/programme.cc")

# The build type makes everything small, since it must be downloaded. These parts have the loops.
foreach(part endgame_index endgame_bits endgame_table endgame_store endgame_kernels endgame_solver census words)
  target_compile_options(ashta_${part} PRIVATE -O2)
endforeach()
foreach(part piece game play problem endgame_reference)
  target_compile_options(ashta_${part} PRIVATE -Os)
endforeach()

set_target_properties(ashta_browser PROPERTIES OUTPUT_NAME ashta SUFFIX .js)
# Above -O1, Emscripten passes flags that the wasm-opt packaged with it is too old for. So that runs on its own.
target_link_options(ashta_browser PRIVATE --no-entry -O1 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=16MB -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,stringToNewUTF8)
add_custom_command(TARGET ashta_browser POST_BUILD COMMAND wasm-opt -Os --strip-debug --strip-producers --strip-target-features
  --enable-bulk-memory --enable-exception-handling --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int
  --enable-reference-types --enable-sign-ext --enable-simd ashta.wasm -o ashta.wasm)
