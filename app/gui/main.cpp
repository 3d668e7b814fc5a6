#include "app/gui/platform/run.hpp"
#include "core/games/all_games.hpp"

int main(int count, char** words) {
    return plyground::gui::run_window(count, words, plyground::all_games(), plyground::AgentList());
}
