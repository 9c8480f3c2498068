# For a Debian that has the libraries' arm64 packages beside its own.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR env) # binfmt_misc starts qemu
set(QT_HOST_PATH /usr)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
