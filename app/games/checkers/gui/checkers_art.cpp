#include "app/games/checkers/gui/checkers_art.hpp"

#include "app/gui/boards/drawing/courts.hpp"
#include "app/gui/boards/drawing/materials.hpp"
#include "core/games/checkers/notation.hpp"

namespace plyground::gui::boards {
namespace {

constexpr int kFiles = 8;
constexpr ImU32 kWalnut = paint(0x55341f);
constexpr ImU32 kDarkSquare = paint(0x93643f);
constexpr ImU32 kLightSquare = paint(0xecd5a9);

struct ManColours {
    ImU32 light;
    ImU32 dark;
    ImU32 edge;
};

void draw_disc(const Canvas& canvas, ImVec2 centre, float radius, const ManColours& colours) {
    const ImVec2 rise{0, radius};
    canvas.disc(centre + (rise * 0.13F), radius, colours.edge);
    const auto turned = [&](float size, ImU32 top, ImU32 bottom) {
        const Layer face(canvas);
        canvas.disc(centre, size * radius, top);
        face.grade(centre - (rise * size), centre + (rise * size), top, bottom);
    };
    // Rings cut on a lathe: a groove is shaded the other way round from a ridge.
    turned(1, colours.light, colours.dark);
    turned(0.78F, blended(colours.dark, colours.edge, 0.6F), colours.light);
    turned(0.69F, blended(colours.light, colours.dark, 0.3F), blended(colours.light, colours.dark, 0.75F));
}

}  // namespace

CheckersGrid::CheckersGrid(Box board, bool flipped)
    : cell_(std::max(1.0F, std::floor(board.width() / kShape.x))),
      squares_(Box::around(board.centre(), kFiles * cell_).aligned()),
      flipped_(flipped) {}

Box CheckersGrid::box(int file, int rank) const {
    const ImVec2 place = flipped_ ? ImVec2(kFiles - 1 - file, rank) : ImVec2(file, kFiles - 1 - rank);
    return Box::at(squares_.min + (place * cell_), {cell_, cell_});
}

int square_key(int file, int rank) {
    return checkers::is_dark(file, rank) ? checkers::square_at(file, rank)
                                         : checkers::kLastSquare + 1 + (rank * kFiles) + file;
}

std::string square_label(int file, int rank) { return {static_cast<char>('a' + file), static_cast<char>('1' + rank)}; }

void draw_checkers_board(const Canvas& canvas, const CheckersGrid& grid, checkers::Variant variant) {
    const float cell = grid.cell();
    const Box squares = grid.squares();
    const float frame = std::round(cell * (CheckersGrid::kShape.x - kFiles) / 2);
    draw_wood(canvas, squares.grown(frame), 0.16F * cell, kWalnut);
    canvas.fill(squares.grown(std::max(1.0F, std::round(0.03F * cell))), paint(0xc9a468));

    const Lettering coordinate{.size = std::max(9.0F, 0.29F * cell), .colour = thinned(kLightSquare, 0.85F)};
    const Lettering number{.size = 0.22F * cell, .colour = thinned(kLightSquare, 0.75F), .anchor = {0, 0}};
    for (int rank = 0; rank < kFiles; ++rank) {
        const std::string name = square_label(rank, rank);
        const ImVec2 diagonal = grid.box(rank, rank).centre();
        canvas.write({diagonal.x, squares.max.y + (frame / 2)}, name.substr(0, 1), coordinate);
        canvas.write({squares.min.x - (frame / 2), diagonal.y}, name.substr(1), coordinate);
        for (int file = 0; file < kFiles; ++file) {
            const Box box = grid.box(file, rank);
            const bool dark = checkers::is_dark(file, rank);
            canvas.fill(box, dark ? kDarkSquare : kLightSquare);
            const Layer grain(canvas);
            draw_grain(canvas, box, 6, (rank * kFiles) + file);
            if (!dark) grain.rotate(box.centre(), kHalfTurn / 2);
            if (!dark || variant != checkers::Variant::kEnglish || number.size < 8) continue;
            canvas.write(box.point(0.03F, 0), std::to_string(checkers::square_number(square_key(file, rank))), number);
        }
    }
}

void draw_man(const Canvas& canvas, ImVec2 centre, float cell, checkers::Side side, bool king, float lift) {
    constexpr ManColours kIvory{paint(0xfffdf4), paint(0xdfd0b0), paint(0xa8946c)};
    constexpr ManColours kEbony{paint(0x585b66), paint(0x23242b), paint(0x0c0c10)};
    const ManColours& colours = side == checkers::kWhite ? kIvory : kEbony;
    const float radius = cell * (0.375F + (0.045F * lift));
    const ImVec2 shadow = centre + (ImVec2(0.05F + (0.12F * lift), 0.16F + (0.3F * lift)) * radius);
    canvas.haze(Box::around(shadow, 2 * radius), shade(0.55F - (0.15F * lift)), radius,
                radius * (0.22F + (0.2F * lift)));
    if (!king) {
        centre.y -= 0.05F * radius;
        draw_disc(canvas, centre, radius, colours);
        canvas.ring(centre, 0.4F * radius, thinned(colours.edge, 0.4F), std::max(1.0F, 0.05F * radius));
        return;
    }
    draw_disc(canvas, centre + ImVec2(0, 0.04F * radius), radius, colours);
    centre.y -= 0.15F * radius;
    draw_disc(canvas, centre, radius, colours);
    const Placement crown{centre, radius / 29};
    crown_shape().fill(canvas, crown, paint(0x5c3c08), std::max(0.7F, 0.035F * radius));
    const Layer gold(canvas);
    crown_shape().fill(canvas, crown, palette::kGold);
    gold.grade(crown.at(0, -10), crown.at(0, 8), paint(0xffe08a), paint(0xdb9a22));
}

std::vector<Piece> men_of(const checkers::Board& board) {
    std::vector<Piece> pieces;
    for (const checkers::Square square : checkers::Squares{board.occupied()}) {
        const bool black = (board.pieces[checkers::kBlack] & checkers::bit(square)) != 0;
        const bool king = (board.kings & checkers::bit(square)) != 0;
        pieces.push_back({square, (black ? 1 : 0) + (king ? 2 : 0)});
    }
    return pieces;
}

PiecePainter man_painter(const Canvas& canvas, const CheckersGrid& grid) {
    return {[&grid](int square) { return grid.centre(square); },
            [&canvas, &grid](int look, ImVec2 centre, float lift) {
                draw_man(canvas, centre, grid.cell(), static_cast<checkers::Side>(look % 2), look >= 2, lift);
            }};
}

}  // namespace plyground::gui::boards
