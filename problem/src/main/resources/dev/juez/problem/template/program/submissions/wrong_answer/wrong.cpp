// «wrong-note»
#include <cstdio>
#include <cstdlib>

int main() {
    long long a, total = 0;
    std::scanf("%*d");
    while (std::scanf("%lld", &a) == 1) total += a;
    std::printf("%lld\n", std::llabs(total));
}
