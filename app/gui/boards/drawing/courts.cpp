#include "app/gui/boards/drawing/courts.hpp"

#include <array>
#include <initializer_list>

#include "app/gui/boards/drawing/card_art.hpp"

// A figure stands on the card's middle line: its waist is at y = 0, its eyes at -35 and the top of its hat at -56.

namespace plyground::gui::boards {
namespace {

constexpr float kFigureScale = 1.09F;
constexpr float kNarrowestDetailed = 0.7F;  // In pixels a unit. Below it, outlines and trimmings turn to mud.
constexpr ImU32 kSkin = paint(0xf9dcbc);
constexpr ImU32 kSteel = paint(0xc9d3de);
constexpr ImU32 kLine = paint(0x33283a);
constexpr ImU32 kSilverHair = paint(0xb9bcc6);

struct Livery {
    ImU32 robe;
    ImU32 trim;
    ImU32 hair;
    ImU32 ground;
};

Livery livery_of(Suit suit) {
    constexpr std::array<Livery, kSuitCount> kLiveries{{
        {paint(0x1f6b57), paint(0xc0392f), paint(0x6b4226), paint(0xe3efe2)},
        {paint(0xd9532b), paint(0x23508f), paint(0xa8541f), paint(0xfdeed3)},
        {paint(0xc2233a), paint(0x23508f), paint(0xdda335), paint(0xfbe5df)},
        {paint(0x27447f), paint(0xc0392f), paint(0x3d3140), paint(0xe1e9f5)},
    }};
    return kLiveries[static_cast<std::size_t>(suit)];
}

/// Paints one half of a court card.
struct Brush {
    const Canvas& canvas;
    Placement figure;
    Livery livery;

    [[nodiscard]] bool detailed() const { return figure.pixels(1) >= kNarrowestDetailed; }

    void part(const Shape& shape, ImU32 colour) const {
        if (detailed()) shape.fill(canvas, figure, kLine, figure.pixels(0.55F));
        shape.fill(canvas, figure, colour);
    }
    void patch(const Shape& shape, ImU32 colour) const { shape.fill(canvas, figure, colour); }
    void dot(float x, float y, float radius, ImU32 colour) const {
        canvas.disc(figure.at(x, y), figure.pixels(radius), colour);
    }
    void bead(float x, float y, float radius, ImU32 colour) const {
        if (detailed()) dot(x, y, radius + 0.5F, kLine);
        dot(x, y, radius, colour);
    }
    void stroke(std::initializer_list<ImVec2> points, ImU32 colour, float thickness) const {
        for (const ImVec2 point : points) canvas.list().PathLineTo(figure.at(point.x, point.y));
        canvas.list().PathStroke(colour, figure.pixels(thickness));
    }
};

void paint_head(const Brush& brush) {
    static const Shape face = Shape::mirrored("M0 -43 L8.5 -43 L8.5 -33 C8.5 -27 4.5 -22.5 0 -22.5");
    brush.part(face, kSkin);
    for (const float side : {-1.0F, 1.0F}) {
        brush.dot(3.7F * side, -34.8F, 1.15F, kLine);
        if (!brush.detailed()) continue;
        brush.stroke({{1.8F * side, -37.2F}, {4 * side, -37.9F}, {6.2F * side, -37.1F}}, kLine, 0.6F);
        brush.dot(5.2F * side, -30.6F, 1.7F, paint(0xee7f72, 0.4F));
    }
    if (brush.detailed()) brush.stroke({{0.2F, -34.5F}, {1.2F, -30.8F}, {-0.6F, -30.2F}}, paint(0xb97f5c), 0.6F);
}

void paint_lips(const Brush& brush, ImU32 colour) {
    static const Shape lips = Shape::mirrored("M0 -27.6 L2.8 -27.9 Q1.6 -25.7 0 -25.7");
    brush.patch(lips, colour);
}

void paint_robe(const Brush& brush) {
    static const Shape robe = Shape::mirrored("M0 -22 L8 -22 C20 -20 33 -17 36 0 L0 0");
    brush.part(robe, brush.livery.robe);
}

void paint_crown(const Brush& brush) {
    static const Shape cap = Shape::mirrored("M0 -53 C7 -53 11 -49 11 -43 L0 -43");
    static const Shape band = Shape::mirrored("M0 -44 L11.4 -44 L11 -40 L0 -40");
    brush.part(cap, brush.livery.robe);
    const Brush raised{brush.canvas, brush.figure.inset(0, -47.5F, 0.92F), brush.livery};
    raised.part(crown_shape(), palette::kGold);
    brush.part(band, paint(0xd19a2c));
    for (const float x : {-6.5F, 0.0F, 6.5F}) brush.dot(x, -42, 1.3F, x == 0 ? brush.livery.trim : palette::kPaper);
}

void paint_kings_head(const Brush& brush) {
    static const Shape hair = Shape::mirrored("M0 -42 L10.5 -42 C14 -37 12 -31 15.5 -26 C15 -21 9 -21 7 -24 L0 -24");
    static const Shape beard = Shape::mirrored("M0 -28 C3 -28 7 -27 8.7 -32 C11 -23 6 -15 0 -11");
    static const Shape moustache = Shape::mirrored("M0 -29.6 C3 -30.6 5 -28 7.6 -27.4 C5 -25 2 -26.4 0 -27.6");
    brush.part(hair, kSilverHair);
    paint_head(brush);
    brush.part(beard, kSilverHair);
    paint_lips(brush, paint(0xa8524a));
    brush.part(moustache, paint(0xe4e5ea));
    paint_crown(brush);
}

void paint_king(const Brush& brush) {
    static const Shape ermine = Shape::mirrored("M0 -23 L9 -23 L23 -18 C20 -9 11 -5 0 -5");
    static const Shape blade = Shape::path("M28 -55 L30.6 -50 L30.6 -22 L25.4 -22 L25.4 -50");
    static const Shape hilt = Shape::path("M21 -23 L35 -23 L35 -20 L29.5 -20 L29.5 -9 L26.5 -9 L26.5 -20 L21 -20");
    paint_robe(brush);
    brush.part(ermine, palette::kPaper);
    for (const float side : {-1.0F, 1.0F}) {
        for (const ImVec2 tail : {ImVec2(17, -16.5F), ImVec2(11.5F, -12), ImVec2(11, -18.5F)}) {
            brush.dot(side * tail.x, tail.y, 0.95F, kLine);
        }
    }
    paint_kings_head(brush);
    brush.part(blade, kSteel);
    brush.stroke({{28, -50}, {28, -23}}, paint(0x8794a5), 0.7F);
    brush.part(hilt, palette::kGold);
    brush.bead(28, -15, 3.2F, kSkin);
}

void paint_tiara(const Brush& brush) {
    static const Shape tiara =
        Shape::mirrored("M0 -53 Q1.5 -48 3.4 -47 L6 -51 Q6.4 -47 8 -46 L11.4 -48.6 L9 -41.6 Q4 -43.6 0 -43.6");
    brush.part(tiara, palette::kGold);
    for (const ImVec2 tip : {ImVec2(0, -54), ImVec2(6, -52), ImVec2(-6, -52), ImVec2(12, -49), ImVec2(-12, -49)}) {
        brush.bead(tip.x, tip.y, 1.3F, brush.livery.robe);
    }
}

void paint_rose(const Brush& brush) {
    static const Shape leaf = Shape::path("M28 -23 Q29 -30 36 -30 Q35 -23 28 -23");
    constexpr ImU32 kGreen = paint(0x3b8a4e);
    constexpr int kPetals = 5;
    brush.stroke({{26.5F, -11}, {28, -24}, {28, -38}}, kGreen, 1.4F);
    brush.part(leaf, kGreen);
    for (int petal = 0; petal < kPetals; ++petal) {
        const ImVec2 offset = unit_vector(kHalfTurn * ((2.0F * petal / kPetals) - 0.5F)) * 4;
        brush.bead(28 + offset.x, -41 + offset.y, 3.1F, paint(0xe0526b));
    }
    brush.bead(28, -41, 2.2F, palette::kGold);
    brush.bead(26.8F, -14, 2.8F, kSkin);
}

void paint_long_hair(const Brush& brush) {
    static const Shape hair =
        Shape::mirrored("M0 -47 C10 -47 14 -41 14 -33 C14 -27 19 -24 19 -18 C19 -13 13 -12 8 -14 L0 -14");
    brush.part(hair, brush.livery.hair);
}

void paint_queens_head(const Brush& brush) {
    static const Shape fringe = Shape::mirrored("M0 -45 L9.4 -44 L9.4 -33 C8 -38 3 -38.5 0 -42");
    paint_head(brush);
    paint_lips(brush, palette::kRedInk);
    brush.patch(fringe, brush.livery.hair);
    paint_tiara(brush);
}

void paint_queen(const Brush& brush) {
    static const Shape gown = Shape::mirrored("M0 -18 L11 -18.5 C22 -17 31 -14 34 0 L0 0");
    static const Shape bodice = Shape::mirrored("M0 -18 L14.5 -18 C14 -10 10 -4 8 0 L0 0");
    static const Shape neck = Shape::mirrored("M0 -25 L3.6 -25 C3.6 -20 6 -19.4 11 -18.4 C9 -12 5 -9.5 0 -9.5");
    paint_long_hair(brush);
    brush.part(gown, brush.livery.robe);
    brush.part(bodice, palette::kGold);
    brush.part(neck, kSkin);
    for (const float x : {-4.8F, -2.6F, 2.6F, 4.8F}) brush.dot(x, -15.4F - (x * x / 8), 0.95F, brush.livery.trim);
    brush.bead(0, -14.4F, 1.4F, brush.livery.trim);
    paint_queens_head(brush);
    paint_rose(brush);
}

void paint_cap(const Brush& brush) {
    static const Shape feather = Shape::path("M-3 -45 C-8 -55 -15 -57 -21 -54 C-17 -52 -16 -45 -7 -42");
    static const Shape cap = Shape::path("M-10.5 -42 C-13 -49 -4 -53 5 -52.5 C15 -52 19 -46 11 -41");
    static const Shape brim = Shape::path("M-11.5 -43.6 Q0 -45.6 11.8 -42.4 L11.2 -39 Q0 -42 -11 -40");
    brush.part(feather, palette::kGold);
    brush.part(cap, brush.livery.robe);
    brush.part(brim, brush.livery.trim);
    brush.bead(-6.5F, -43, 1.7F, palette::kGold);
}

void paint_jacks_head(const Brush& brush) {
    static const Shape hair = Shape::mirrored("M0 -42 L10.4 -42 C13 -37 13.6 -31 12.6 -27.5 Q10 -25 6 -27 L0 -27");
    brush.part(hair, brush.livery.hair);
    paint_head(brush);
    paint_lips(brush, paint(0xb9625a));
    paint_cap(brush);
}

void paint_jack(const Brush& brush) {
    static const Shape tabard = Shape::mirrored("M0 -22 L8 -22 L16 -20.4 L13 0 L0 0");
    static const Shape collar = Shape::mirrored("M0 -25 L5 -25 L12 -21 L7 -14.5 L0 -19.5");
    static const Shape axe = Shape::path(
        "M27 -56 L29 -49 L29 -46 Q32 -46 34 -50 Q39 -42 34 -34 Q32 -39 29 -39 L25 -39 L20 -42.5 L25 -46 L25 -49");
    paint_robe(brush);
    for (const float side : {-1.0F, 1.0F}) brush.stroke({{21 * side, -18.4F}, {19.5F * side, 0}}, palette::kGold, 1.8F);
    brush.part(tabard, brush.livery.trim);
    brush.dot(0, -14, 1.3F, palette::kGold);
    brush.part(collar, palette::kPaper);
    paint_jacks_head(brush);
    brush.stroke({{27, -40}, {27, 0}}, paint(0x6b4226), 2.2F);
    brush.part(axe, kSteel);
    brush.bead(27, -15, 3.1F, kSkin);
}

}  // namespace

const Shape& crown_shape() {
    static const Shape crown = Shape::mirrored("M0 -10 Q2 -3 6.5 -1 Q11 -2 15.5 -8 L12 8 L0 8");
    return crown;
}

void draw_court(const Canvas& canvas, Placement face, Card card) {
    // The notches leave room for the indices.
    static const Shape panel = Shape::path("M-25 -64 L44 -64 L44 22 L25 22 L25 64 L-44 64 L-44 -22 L-25 -22");
    const Livery livery = livery_of(card.suit());
    panel.fill(canvas, face, blended(livery.ground, livery.robe, 0.6F), std::max(0.7F, face.pixels(0.7F)));
    panel.fill(canvas, face, livery.ground);

    for (const float way_up : {1.0F, -1.0F}) {
        const Brush brush{canvas, face.inset(0, 0, way_up * kFigureScale), livery};
        if (card.rank() == Rank::kKing) paint_king(brush);
        if (card.rank() == Rank::kQueen) paint_queen(brush);
        if (card.rank() == Rank::kJack) paint_jack(brush);
    }

    const Brush belt{canvas, face, livery};
    static const Shape sash = Shape::mirrored("M0 -2 L39.5 -2 L39.5 2 L0 2");
    belt.part(sash, palette::kGold);
    belt.bead(0, 0, 8.4F, palette::kGold);
    belt.dot(0, 0, 7, palette::kPaper);
    draw_suit(canvas, card.suit(), face.origin, face.pixels(9.5F), suit_colour(card.suit()));
}

void draw_court_emblem(const Canvas& canvas, Placement place, Card card) {
    constexpr float kEnlargement = 1.65F;
    constexpr float kEyeHeight = 35;
    const Brush brush{canvas, place.inset(0, kEyeHeight * kEnlargement, kEnlargement), livery_of(card.suit())};
    if (card.rank() == Rank::kKing) paint_kings_head(brush);
    if (card.rank() == Rank::kJack) paint_jacks_head(brush);
    if (card.rank() != Rank::kQueen) return;
    paint_long_hair(brush);
    paint_queens_head(brush);
}

}  // namespace plyground::gui::boards
