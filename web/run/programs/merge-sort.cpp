#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> sorted(vector<int> xs) {
    if (xs.size() < 2) return xs;
    auto half = xs.begin() + xs.size() / 2;
    vector<int> left = sorted(vector<int>(xs.begin(), half));
    vector<int> right = sorted(vector<int>(half, xs.end()));
    merge(left.begin(), left.end(),
          right.begin(), right.end(), xs.begin());
    return xs;
}

int main() {
    for (int x : sorted({5, 2, 6, 1, 4, 3})) cout << x << " ";
}
