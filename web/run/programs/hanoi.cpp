#include <iostream>
using namespace std;

void hanoi(int n, char source, char target, char spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, target);
    cout << source << " -> " << target << endl;
    hanoi(n - 1, spare, target, source);
}

int main() {
    int discs;
    cin >> discs;
    hanoi(discs, 'a', 'b', 'c');
}
