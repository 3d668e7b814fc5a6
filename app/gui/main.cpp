#include <plyground/gui.hpp>

int main(int count, char** words) { return plyground::gui::run(count, words, plyground::all_games()); }
