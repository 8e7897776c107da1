package dev.juez.cli;

import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.problem.Problem;
import dev.juez.problem.Verification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code juez verify}. */
@Command(name = "verify")
final class VerifyCommand implements Action {
    @Parameters(arity = "1..*", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    List<Path> problems = new ArrayList<>();

    @Mixin
    JsonOption json = new JsonOption();

    @Mixin
    GradingOptions judging = new GradingOptions();

    @Mixin
    SanitizersOption sanitizers = new SanitizersOption();

    @Override
    public Exit run(Console console) {
        json.requireFit();
        json.requireNoGrading();
        var options = judging.read(console);
        var all = new ArrayList<Verification>();
        var exit = EachProblem.run(
                problems,
                console,
                !json.isPrinted(),
                problem -> verify(sanitizers.appliedTo(problem.buildingWith(() -> options)), all, console));
        json.write(out -> Verification.writeJson(all, out, console.locale()), console);
        return exit;
    }

    private Exit verify(Problem problem, List<Verification> all, Console console) {
        Verification verification;
        try {
            verification = problem.verify(console);
        } catch (BadInputException e) {
            all.add(Verification.unreadable(problem.id(), e.message()));
            throw e;
        }
        all.add(verification);
        if (!json.isPrinted()) {
            new VerificationView(verification, console).print();
        }
        if (verification.programs().stream().anyMatch(program -> program.verdict() == Verdict.JE)) {
            return Exit.JUDGE_FAILED;
        }
        return verification.passed() ? Exit.DONE : Exit.FINDING;
    }
}
