package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Things that contest programs commonly do. Each program must print 4. */
class CommonIdiomsTest {
    @AutoClose
    private static final SharedJudge judge = new SharedJudge();

    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            java => class A { public static void main(String[] a) { new Thread(null, () -> a[0] = "", "", 1 << 26).start(); } } => RTE it stopped with an error (java.lang.ArrayIndex
            java => class A { public static void main(String[] a) { new Thread(() -> System.out.print(new long[1 << 29])).start(); } } => MLE
            py => import threading; threading.Thread(target=lambda: 1 // 0).start() => RTE it stopped with an error (ZeroDivisionError
            py => import threading; threading.Thread(target=lambda: print(4) or 1 // 0).start() => AC
            py => import sys; print("ValueError: only a note", file=sys.stderr) => WA
            rs => fn main() { std::thread::spawn(|| panic!("lost")).join(); } => RTE
            """)
    void aThreadsDeathExplainsAWrongOutputAndSparesARightOne(String extension, String source, String expected) {
        assertThat(graded(extension, source)).startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            c => int printf(const char *, ...); void main() { printf("%d  ", 4); } => AC
            c => int puts(const char *); void abort(void); void main(void) { puts("4"); abort(); } => RTE
            c => int puts(const char *); /* void main() */ int main() { puts("4"); return 1; } => RTE
            cpp => extern "C" int puts(const char *); struct A { void main(); }; int main() { puts("4"); return 1; } => RTE
            """)
    void anExitCodeCountsUnlessItIsLeftToChance(String extension, String source, String expected) {
        assertThat(graded(extension, source)).startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            py => print(len(str(10 ** 5000)) - 4997)
            py => import os; print(sum(map(int, os.read(0, os.fstat(0).st_size).split())))
            py => import mmap; print(len(mmap.mmap(0, 0, access=mmap.ACCESS_READ)))
            py => import asyncio; print(asyncio.new_event_loop().run_until_complete(asyncio.to_thread(len, "four")))
            py => import threading; threading.stack_size(1 << 29); threading.Thread(target=lambda: print(4)).start()
            py => import tempfile; print(tempfile.TemporaryFile().write(b"four"), file=open("/dev/stdout", "w"))
            js => require('readline').createInterface({input: process.stdin}).on('line', function () { console.log(4) })
            c => int puts(const char *); int untouched[400000000]; int main() { puts("4"); return untouched[7]; }
            rs => fn f(n: u32) -> u32 { if n == 0 { 4 } else { let r = f(n - 1); unsafe { std::ptr::read_volatile(&r) } } } fn main() { std::thread::spawn(|| print!("{}", f(1000000))).join().unwrap() }
            java => class A { public static void main(String[] a) throws Exception { java.io.File.createTempFile("abc", "").delete(); System.out.print(4); } }
            """)
    void aContestIdiomWorks(String extension, String source) {
        assertThat(graded(extension, source)).isEqualTo("AC");
    }

    private String graded(String extension, String source) {
        Needs.programs(GradingFixture.TOOLS.get(extension));
        return verdictAndMessage(judge.grade(fixture.write("tarea." + extension, source), fixture.sum()));
    }
}
