package dev.juez.source.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.juez.source.tree.TreeParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The programs are model-written. */
class UsageFinderTest {
    private static final Set<UsedConstruct.Kind> NAMED = Set.of(
            UsedConstruct.Kind.CALL, UsedConstruct.Kind.IMPORT, UsedConstruct.Kind.FUNCTION, UsedConstruct.Kind.CLASS);

    @BeforeAll
    static void keepNativeLibrariesOutOfHome() {
        System.setProperty(
                TreeParser.LIBRARY_FOLDER_PROPERTY,
                Path.of("target", "tree-sitter").toAbsolutePath().toString());
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                arguments("python", "order", "WHILE:3 SORT:5", List.of("""
                        def repeat(f):
                            def wrapper(v):
                                while v: f(v)
                            return wrapper
                        def fast(v): v.sort()
                        @repeat
                        def order(v): return fast(v)
                        """)),
                arguments("python", "ordenar_números", "SORT:1", List.of("""
                        def ordenarNumeros(v): return sorted(v)
                        """)),
                arguments("python", "order", "SORT:1", List.of("""
                        order = sorted
                        """)),
                arguments("python", "", "RECURSION:2", List.of("""
                        import tools
                        tools.Tree().count()
                        """, """
                        class Tree:
                            def count(self): return sum(map(len, self.x)) + self.count()
                        if __name__ == '__main__':
                            while 1: pass
                        """)),
                arguments("python", "count", "RECURSION:3 FOR:3", List.of("""
                        class Tree:
                            def count(self):
                                return 1 + sum(child.count() for child in self.children)
                        """)),
                arguments("java", "f", "RECURSION:2", List.of("""
                        class A { int f(String s) { return f(s.length()); }
                         int f(int n) { return n == 0 ? 0 : f(n - 1); } }
                        """)),
                arguments("cpp", "", "GLOBAL:2 WHILE:3", List.of("""
                        const int N = 9; std::vector<int> v(N);
                        int main() { void later(int); later(v[0]); }
                        void later(int n) { while (n); }
                        """)),
                arguments("python", "", "", List.of("""
                        # sorted(x), for
                        sorted = 'while é😀 sorted(a)'
                        def dead(n):
                            for i in n: dead(sorted(n))
                        def sort(a): return a
                        print(sorted, sort([1]))
                        """)),
                arguments("python", "", "SORT:1", List.of("""
                        sorted = sorted([2, 1])
                        print(sorted)
                        """)),
                arguments("python", "", "SORT:3 SORT:4 SORT:5", List.of("""
                        from builtins import sorted as z
                        s = sorted
                        s([1])
                        z([1])
                        list(map(sorted, [[1]]))
                        """)),
                arguments("python", "", "RECURSION:1 RECURSION:2 FOR:2", List.of("""
                        def even(n): return n == 0 or odd(n - 1)
                        def odd(n): return any(even(k) for k in [n - 1])
                        print(list(map(even, [1])))
                        """)),
                arguments("python", "", "RECURSION:1 RECURSION:2", List.of("""
                        f = lambda n: n and f(n - 1)
                        def g(t): return sum(map(g, t))
                        print(f(1), g([]))
                        """)),
                arguments("python", "", "RECURSION:9", List.of("""
                        class A:
                            def f(self): return 1
                        class B(A):
                            def __init__(self, items):
                                super().__init__()
                                self.items, self.left = items, None
                            def f(self): return super().f()
                            def pop(self): return self.items.pop()
                            def size(self): return self.left.size()
                        b = B([1])
                        b.f(), b.pop(), b.size()
                        """)),
                arguments("python", "", "RECURSION:4", List.of("""
                        class Node:
                            def insert(self, v):
                                if v: self.left = Node()
                                else: self.left.insert(v)
                        Node().insert(1)
                        """)),
                arguments("python", "", "GLOBAL:6 GLOBAL:7 GLOBAL:8", List.of("""
                        LIMIT = 10
                        n = int(input())
                        memo = {}
                        def f(x):
                            global total
                            total = x
                            memo[x] = LIMIT
                            return n
                        x = 1
                        x += f(x)
                        """)),
                arguments("python", "countAbove", "FOR:1", List.of("""
                        TABLE = [i for i in range(3)]
                        def count_above(v): return TABLE[v]
                        def main():
                            while True: pass
                        data = sorted([1])
                        for i in data: main()
                        """)),
                arguments("python", "", "WHILE:2", List.of("""
                        import tools
                        tools.used()
                        """, """
                        def used():
                            while 1: pass
                        def dead(): sorted([])
                        """)),
                arguments("javascript", "", "RECURSION:1 SORT:2 GLOBAL:4", List.of("""
                        const f = n => n && f(n - 1);
                        const o = {g(a) { return a.sort(); }, dead: () => { for (;;); }};
                        let count = 0; const K = 2;
                        function h() { count += K; }
                        function unused() { while (1); }
                        f(1); o.g([]); h(); module.exports = {unused};
                        """)),
                arguments("javascript", "", "FOR:1", List.of("""
                        const {used: u} = require('./tools'); const lines = [];
                        process.stdin.on('data', l => lines.push(u(l)));
                        """, """
                        function used(a) { for (const x of a); }
                        function dead() { while (1); }
                        module.exports = {used, dead};
                        """)),
                arguments("java", "", "", List.of("""
                        import java.util.*;
                        class Main { static final int K = 1;
                         static int f(int a) { return f(a, K); } static int f(int a, int b) { return a; }
                         static int g(String s) { return g(s.length()); } static int g(int n) { return n; }
                         static void sort(int[] a) {} static void dead() { for (;;) dead(); }
                         List<Integer> items; int size() { return items.size(); }
                         public static void main(String[] x) { int dead = f(1) + g(""); sort(null); new Main().size(); } }
                        """)),
                arguments("java", "", "RECURSION:2 SORT:3 GLOBAL:4 SORT:4 WHILE:5", List.of("""
                        import static java.util.Arrays.sort;
                        class Node { Node next; int size() { return next.size(); } }
                        class Main { static int calls; static void f(int[] a) { sort(a); }
                         public static void main(String[] x) { calls++; new Node().size(); run(Main::f); java.util.Collections.sort(null);
                         run(() -> { do {} while (true); }); } }
                        """)),
                arguments("java", "count_above", "RECURSION:1", List.of("""
                        class A { int countAbove(int n) { return this.countAbove(n - 1); }
                         public static void main(String[] x) { for (;;); } }
                        """)),
                arguments("c", "", "GLOBAL:9 FOR:10 SORT:11 RECURSION:7", List.of("""
                        #include <stdlib.h>
                        #define FOR(i, n) \\
                          for (int i = 0; i < n; i++)
                        #define UNUSED while (1)
                        const int K = 2; int total; int f(int);
                        int cmp(const void *a, const void *b) { return f(1); }
                        int f(int n) { return f(n - K); }
                        main() {
                         total = 0;
                         FOR(i, 3) K;
                         qsort(0, 0, 0, cmp);
                        #if 0
                         while (1);
                        #endif
                        }
                        """)),
                arguments("python", "f", "RECURSION:3", List.of("""
                        def f(v): return [x for x in v]
                        print(f([1]))
                        def f(v): return f(v[1:])
                        """)),
                arguments("python", "", "SORT:2 RECURSION:4", List.of("""
                        def f(v): return [x for x in v]
                        def f(v): return sorted(v)
                        print(f([1]))
                        def f(v): return f(v[1:])
                        if input():
                            def f(v): return 0
                        f([])
                        """)),
                arguments("cpp", "", "RECURSION:5 SORT:7 RECURSION:8 RECURSION:9 WHILE:4", List.of("""
                        #include <bits/stdc++.h>
                        #define all(v) v.begin(), v.end()
                        using namespace std;
                        struct T { T *left; int h(); bool operator<(const T &o) const { while (0); } };
                        int T::h() { return left->h(); }
                        int main() { vector<int> v(3); T t; t.h();
                         std::ranges::sort(all(v));
                         function<int(int)> f = [&](int n) { return f(n - 1); }; f(1);
                         auto g = [&](auto self, int n) -> int { return self(self, n); }; g(g, 1); }
                        """)),
                arguments("cpp", "", "", List.of("""
                        #include <vector>
                        constexpr int N = 3;
                        namespace my { void sort(int *a) {} }
                        int f(int a, int b) { return a; } int f(int a) { return f(a, N); }
                        struct B { int g() { return 1; } }; struct D : B { std::vector<int> v; int g() { return B::g(); } int size() { return v.size(); } };
                        int main() { int sorted = f(1); my::sort(&sorted); D d; d.g(); d.size(); }
                        """)),
                arguments("cpp", "", "SORT:2 FOR:3", List.of("""
                        #include <algorithm>
                        void sort(int *a, int n, int k, int m) { std::sort(a, a + n); }
                        int main() { int a[2]; for (auto &x : a) sort(a, 2, 0, 0); }
                        """)));
    }

    @ParameterizedTest(name = "{index}: {0} uses [{2}]")
    @MethodSource("programs")
    void onlyReachedCodeCounts(String language, String function, String expected, List<String> texts) {
        var found = usages(language, function, texts).stream()
                .filter(each -> !NAMED.contains(each.kind()))
                .map(each -> each.kind() + ":" + each.line())
                .distinct();
        assertThat(found).containsExactlyInAnyOrder(expected.isEmpty() ? new String[0] : expected.split(" ", -1));
    }

    @Test
    void callsAndImportsAreNamedThroughTheirAliases() {
        var found = usages("python", "", List.of("import numpy as np\nfrom math import sqrt as root\nnp.max(root(2))"));
        assertThat(found.stream().map(each -> each.kind() + " " + each.name()))
                .containsExactlyInAnyOrder(
                        "IMPORT numpy", "IMPORT math", "IMPORT math.sqrt", "CALL numpy.max", "CALL math.sqrt");
    }

    @Test
    void offsetsCountCharactersAndNotBytes() {
        var source = "'é😀'; año";
        var statements = TreeParser.forLanguage("python").parse(source).namedChildren();
        assertThat(statements.stream().map(each -> each.textIn(source))).containsExactly("'é😀'", "año");
    }

    private static List<UsedConstruct> usages(String language, String function, List<String> texts) {
        var files = new ArrayList<UsageRequest.SourceText>();
        texts.forEach(text -> files.add(new UsageRequest.SourceText(files.isEmpty() ? "main.x" : "tools.x", text)));
        return UsageFinder.find(
                        new UsageRequest(language, files, function.isEmpty() ? Set.of() : Set.of(function), false))
                .orElseThrow();
    }
}
