// «right-note»
#include <iostream>

int main() {
    long long n, total = 0;
    std::cin >> n;
    for (long long a; n-- > 0 && std::cin >> a;) total += a;
    std::cout << total << "\n";
}
