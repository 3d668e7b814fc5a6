# The libraries that core reads text with. The installed package finds them again in the same way.
find_package(PkgConfig REQUIRED)
pkg_check_modules(PLYGROUND_TEXT REQUIRED IMPORTED_TARGET GLOBAL uchardet libutf8proc)
