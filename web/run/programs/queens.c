#include <stdio.h>
#include <stdlib.h>

int queens[6];

int place(int row) {
    if (row == 6) return 1;
    for (int col = 0; col < 6; col++) {
        int safe = 1;
        for (int r = 0; r < row; r++) {
            int gap = abs(queens[r] - col);
            if (gap == 0 || gap == row - r) safe = 0;
        }
        queens[row] = col;
        if (safe && place(row + 1)) return 1;
    }
    return 0;
}

int main(void) {
    place(0);
    for (int r = 0; r < 6; r++) printf("%d ", queens[r]);
}
