#include <plyground/cli.hpp>

namespace plyground::cli {
Command edge_command();
}  // namespace plyground::cli

namespace plyground::blackjack {

void add_parts(cli::Parts& parts) {
    parts.commands.push_back(cli::edge_command());
    parts.add_examples({"hint blackjack --position \"player=Ts,6h dealer=Td\"",
                        "match blackjack --agent basic --games 100000 --json"});
}

}  // namespace plyground::blackjack
