# The toolchain for `./run windows`. Only the posix flavour of MinGW has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# One file, which needs no DLL beside it.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
