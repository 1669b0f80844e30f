# The toolchain for WebAssembly: clang, lld and wasi-libc. For a wasi-libc that is not Debian's, set
# WASI_SYSROOT in the environment.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
if(DEFINED ENV{WASI_SYSROOT})
  set(CMAKE_SYSROOT $ENV{WASI_SYSROOT})
endif()
