#include <stdio.h>

void arrange(char *rest, char *chosen) {
    if (rest[0] == 0) puts(chosen);
    for (int i = 0; rest[i] != 0; i++) {
        char fewer[8], more[8];
        sprintf(fewer, "%.*s%s", i, rest, rest + i + 1);
        sprintf(more, "%s%c", chosen, rest[i]);
        arrange(fewer, more);
    }
}

int main(void) {
    arrange("abc", "");
}
