package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Python program's first run starts afresh, and later ones are forked. Both ways must give the same. */
class ForkedRunsTest {
    private static final String PROGRAM = """
            import atexit, os, sys, threading
            def refused(action):
                try:
                    action()
                except OSError:
                    return True
            def deep(n):
                return n and 1 + deep(n - 1)
            mode = input()
            print(hasattr(sys, "mark"), os.listdir(), hash(tuple(sorted(sys.modules))), sys.argv[1:], os.environ["HOME"] == os.getcwd())
            print([number for number in range(3, 50) if not refused(lambda: os.fstat(number))])
            sys.mark = 1
            if mode == "guards":
                print(refused(os.fork), refused(lambda: os.kill(os.getppid(), 0)), refused(lambda: os.listdir("..")))
                print(refused(lambda: open("../left", "w")), refused(lambda: open(f"/proc/{os.getppid()}/status")))
                print(refused(lambda: os.setpgid(0, os.getppid())), refused(lambda: open("/proc/self/status").close()))
            elif mode == "ends":
                open("left", "w").write("x")
                atexit.register(print, "at exit")
                threading.Timer(0.01, print, ["late"]).start()
            elif mode == "closes":
                sys.stdout.close()
                sys.exit(3)
            elif mode == "recurses":
                print(deep(100000))
            elif mode == "crashes":
                os.abort()
            elif mode == "grows":
                hog = bytearray(b"x") * (100 << 20)
            print(os.getppid(), file=sys.stderr)
            """;

    private record Run(Program.Outcome outcome, String output) {
        List<Object> visible() {
            return List.of(output, outcome.failure().toString(), outcome.exitCode());
        }
    }

    @Test
    void aForkedRunIsTheSameAsAFreshOneAndAsConfined(@TempDir Path folder) throws IOException {
        Needs.programs("python3");
        var fixture = new GradingFixture(folder);
        var source = Submission.of(fixture.write("a.py", PROGRAM));
        try (var judge = LocalJudge.open(fixture.options().withJobs(1))) {
            Needs.that(!judge.isolation().equals("none"), "the sandbox");
            var forking = judge.build(source);
            var first = run(forking, "plain", fixture);
            for (var mode : List.of("guards", "ends", "closes", "recurses", "crashes", "grows")) {
                run(forking, "plain", fixture);
                var before = run(forking, "plain", fixture);
                var forked = run(forking, mode, fixture);

                assertThat(before.outcome().errorOutput())
                        .as("the parent of a forked run")
                        .isNotEqualTo(first.outcome().errorOutput());
                assertThat(before.visible()).isEqualTo(first.visible());
                assertThat(forked.visible())
                        .as(mode)
                        .isEqualTo(run(judge.build(source), mode, fixture).visible());
                if (mode.equals("guards")) {
                    assertThat(forked.output()).endsWith("True True True\nTrue True\nTrue None\n");
                }
            }
        }
    }

    private static Run run(Program program, String mode, GradingFixture fixture) throws IOException {
        var output = fixture.folder().resolve("output");
        var limits = Limits.DEFAULT.withTime(Duration.ofSeconds(20)).withMemoryBytes(64 << 20);
        return new Run(
                program.run(fixture.write("input", mode + "\n"), List.of("an argument"), output, limits),
                Files.readString(output));
    }
}
