#pragma once

/// Inlines all that a hot function calls. Under a sanitizer that would take the compiler minutes, and gain nothing.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define PLYGROUND_FLATTEN
#else
#define PLYGROUND_FLATTEN [[gnu::flatten]]
#endif
