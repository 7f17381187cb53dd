#include <iostream>
using namespace std;

int queens[6];

bool place(int row) {
    if (row == 6) return true;
    for (int col = 0; col < 6; col++) {
        bool safe = true;
        for (int r = 0; r < row; r++) {
            int gap = abs(queens[r] - col);
            if (gap == 0 || gap == row - r) safe = false;
        }
        queens[row] = col;
        if (safe && place(row + 1)) return true;
    }
    return false;
}

int main() {
    place(0);
    for (int col : queens) cout << col << " ";
}
