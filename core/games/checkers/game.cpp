#include "core/games/checkers/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/files/file_io.hpp"
#include "core/games/checkers/engine/engine.hpp"
#include "core/games/checkers/tables/table_cache.hpp"

namespace plyground::checkers {

GamePtr make_game() {
    try {
        return make_checkers(user_table_folder().string());
    } catch (const FileError&) {
        return make_checkers("");
    }
}

GamePtr make_checkers(const std::string& table_folder) { return plyground::make_game<Rules, Engine>(table_folder); }

}  // namespace plyground::checkers
