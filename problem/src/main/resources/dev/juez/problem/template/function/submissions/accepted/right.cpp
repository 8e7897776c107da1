// «right-note»
#include <vector>

int «function»(const std::vector<int> &«values», int «limit») {
    int n = 0;
    for (int x : «values») n += x > «limit»;
    return n;
}
