#include <iostream>
using namespace std;

int side, board[40][40];
int down[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int across[8] = {2, 1, -1, -2, -2, -1, 1, 2};

bool is_free(int r, int c) {
    return r >= 0 && r < side && c >= 0 && c < side
        && board[r][c] == 0;
}

int onward(int r, int c) {
    int count = 0;
    for (int k = 0; k < 8; k++)
        count += is_free(r + down[k], c + across[k]);
    return count;
}

bool tour(int row, int col, int step) {
    board[row][col] = step;
    if (step == side * side) return true;
    // Try the most hemmed-in square first.
    for (int ways = 0; ways < 8; ways++)
        for (int k = 0; k < 8; k++) {
            int r = row + down[k], c = col + across[k];
            if (is_free(r, c) && onward(r, c) == ways
                && tour(r, c, step + 1)) return true;
        }
    board[row][col] = 0;
    return false;
}

int main() {
    cin >> side;
    if (!tour(0, 0, 1)) {
        cout << "No solution" << endl;
        return 0;
    }
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++)
            cout << board[r][c] << "\t";
        cout << endl;
    }
}
