package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Which worker gets which job. */
class SharingTest extends InLab {
    @Test
    void twoTeachersShareWorkersAndEachGetsHerOwnResults() throws IOException {
        lab.write("otro/1.in", "21\n");
        lab.write("otro/1.ans", "22\n");
        lab.write("class/a.py", Lab.RIGHT);
        lab.write("class/b.py", Lab.WRONG);
        var one = lab.grade("doble", "class").awaitSaying("through the broker");
        var other = lab.grade("otro", "class", "--time-limit", "60").awaitSaying("through the broker");

        var worker = lab.worker();

        assertThat(told(one.entries(0))).containsExactly("a.py AC", "b.py WA wrong-token");
        assertThat(told(other.entries(0))).containsExactly("a.py WA wrong-token", "b.py AC");
        assertThat(worker.graded()).isEqualTo(4);
    }

    @Test
    void aJobWaitsForAWorkerWithItsLanguageOrIsGivenUp() throws IOException {
        Needs.programs("gcc");
        lab.write("class/a.py", Lab.RIGHT);
        lab.write("class/b.c", "int main() { puts(\"42\"); }");
        var without = lab.worker();
        var patient = lab.grade("doble", "class");
        without.awaitSaying("graded");
        var hasty = lab.grade("doble", "class/b.c", "--give-up", "1");

        assertThat(told(hasty.entries(3))).containsExactly("b.c JE no-worker");
        patient.awaitSaying("1 submission is waiting for a worker that has c.");
        var with = lab.start(lab.workerWith("c: {compiler: gcc}"));

        assertThat(workers(patient.entries(0))).containsExactly(without.name(), with.name());
    }

    @Test
    void machinesThatDifferArePointedOut() throws IOException {
        lab.write("class/a.py", Lab.HELD);
        lab.write("class/b.py", Lab.HELD + "# another\n");
        var slow = lab.workerWith("python: {version: [-c, 'print(\"Python 2.8\")']}");
        // The interpreter takes several times as long over the sum by which a machine is timed.
        slow.command().add(1, "-XX:CompileCommand=exclude,*Survey::stir");
        var odd = lab.start(slow);
        var usual = lab.worker();
        var grader = lab.grade("doble", "class");
        odd.awaitHolding();
        usual.awaitHolding();

        assertThat(workers(lab.finish(grader))).containsExactlyInAnyOrder(odd.name(), usual.name());
        assertThat(grader.said())
                .containsPattern(odd.name() + " is [\\d.]+ times as slow as " + usual.name())
                .contains("workers differ in python", odd.name() + " has `Python 2.8`");
    }

    @Test
    void onlyAWorkerWithTheTeachersRulesGradesHerPrograms() throws IOException {
        var rules = "python: {time_factor: 3}";
        var usual = lab.worker();
        var grader = lab.grade(
                "doble",
                lab.write("a.py", Lab.RIGHT).toString(),
                "--languages",
                lab.write("mine.yaml", rules).toString());

        usual.awaitSaying("other rules for python");
        grader.awaitSaying("compiles or times python by other rules");
        var alike = lab.start(lab.workerWith(rules));

        assertThat(workers(grader.entries(0))).containsExactly(alike.name());
    }

    @Test
    void jobsThatNobodyCanTakeHoldUpNoOthers() throws IOException {
        for (int i = 0; i < 2100; i++) {
            lab.write("class/" + i + ".js", "console.log(42)");
        }
        lab.write("class/last.py", Lab.RIGHT);
        var grader = lab.grade("doble", "class");

        assertThat(lab.worker().awaitSaying("graded").graded()).isOne();
        assertThat(grader.process().isAlive()).isTrue();
        grader.signal("TERM");
        grader.exit();
    }
}
