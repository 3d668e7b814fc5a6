#include <plyground/cli.hpp>

int main(int count, char** words) { return plyground::cli::run(count, words, plyground::all_games()); }
