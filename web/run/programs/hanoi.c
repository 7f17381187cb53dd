#include <stdio.h>

void hanoi(int n, char source, char target, char spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, target);
    printf("%c -> %c\n", source, target);
    hanoi(n - 1, spare, target, source);
}

int main(void) {
    int discs;
    scanf("%d", &discs);
    hanoi(discs, 'a', 'b', 'c');
}
