// «right-note»
class Main {
    static int «function»(int[] «values», int «limit») {
        int n = 0;
        for (int x : «values») if (x > «limit») n++;
        return n;
    }
}
