// Build it with: g++ -o cats cats.cpp
// Judge it with: cat-and-mouse judge cat-and-mouse --program ./cats
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

// Counted from 0 at the top left.
struct Square {
  int row, column;
};

// Gives a move points. The move with the most points is played.
int score(Square mouse, const std::vector<Square>& cats, Square from, Square to) {
  int points = 0;
  // Move a cat that has stayed behind.
  points -= 3 * from.row;
  // Keep each cat in its own two columns.
  if (to.column / 2 == from.column / 2) points += 2;
  return points;
}

std::string name(Square square) {
  return char('a' + square.column) + std::to_string(square.row + 1);
}

int main() {
  // Each line is a position, such as "4x4 C-C-----M------- C". On 8x8 it has no size.
  for (std::string squares, turn; std::cin >> squares;) {
    int rows = 8, columns = 8;
    if (std::sscanf(squares.c_str(), "%dx%d", &rows, &columns) == 2) std::cin >> squares;
    std::cin >> turn;

    Square mouse{};
    std::vector<Square> cats;
    for (int at = 0; at < rows * columns; at++) {
      if (squares[at] == 'M') mouse = {at / columns, at % columns};
      if (squares[at] == 'C') cats.push_back({at / columns, at % columns});
    }

    std::string best;
    int highest = 0;
    for (Square from : cats) {
      for (int column : {from.column - 1, from.column + 1}) {
        Square to{from.row + 1, column};
        bool onBoard = to.row < rows && column >= 0 && column < columns;
        if (!onBoard || squares[to.row * columns + column] != '-') continue;
        int points = score(mouse, cats, from, to);
        if (best.empty() || points > highest) {
          best = name(from) + "-" + name(to);
          highest = points;
        }
      }
    }
    std::cout << best << std::endl;  // std::endl also flushes, which the judge waits for.
  }
}
