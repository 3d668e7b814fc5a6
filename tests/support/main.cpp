#include <gmock/gmock.h>

#include <cstdlib>
#include <exception>
#include <iostream>

#include "tests/support/paths.hpp"

int main(int count, char** words) try {
    // No test may touch the user's own settings, autosave or cache. They share one cache, for the endgame tables.
    const plyground::test::ScratchFolder home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"})
        setenv(name, (home / name).c_str(), 1);
    setenv("XDG_CACHE_HOME", plyground::test::build_path("tests/cache").c_str(), 1);

    testing::InitGoogleMock(&count, words);
    return RUN_ALL_TESTS();
} catch (const std::exception& error) {
    std::cerr << "The tests could not start: " << error.what() << '\n';
    return EXIT_FAILURE;
}
