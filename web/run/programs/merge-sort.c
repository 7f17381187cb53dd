#include <stdio.h>

int xs[6] = {5, 2, 6, 1, 4, 3};

void sort(int count, int first) {
    if (count < 2) return;
    int half = count / 2, merged[6];
    sort(half, first);
    sort(count - half, first + half);
    int *part = xs + first, i = 0, j = half;
    for (int k = 0; k < count; k++) {
        if (j == count || (i < half && part[i] <= part[j]))
            merged[k] = part[i++];
        else
            merged[k] = part[j++];
    }
    for (int k = 0; k < count; k++) part[k] = merged[k];
}

int main(void) {
    sort(6, 0);
    for (int k = 0; k < 6; k++) printf("%d ", xs[k]);
}
