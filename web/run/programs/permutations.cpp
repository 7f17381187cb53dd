#include <iostream>
using namespace std;

void arrange(string rest, string chosen) {
    if (rest == "") cout << chosen << endl;
    for (size_t i = 0; i < rest.size(); i++) {
        string fewer = rest.substr(0, i) + rest.substr(i + 1);
        arrange(fewer, chosen + rest[i]);
    }
}

int main() {
    arrange("abc", "");
}
