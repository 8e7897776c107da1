package dev.juez.cli.command;

import dev.juez.checker.Verdict;
import dev.juez.cli.option.JsonOption;
import dev.juez.cli.option.JudgingOptions;
import dev.juez.cli.option.SanitizersOption;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.view.VerificationView;
import dev.juez.files.BadInputException;
import dev.juez.problem.Problem;
import dev.juez.problem.Verification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code juez verify}: checks whole problems before a contest. */
@Command(name = "verify")
public final class VerifyCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    List<Path> problems = new ArrayList<>();

    @Mixin
    JsonOption json = new JsonOption();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    SanitizersOption sanitizers = new SanitizersOption();

    @Override
    public ExitCode run(Console console) {
        json.validate();
        json.requireNotAGradeReport();
        var options = judging.read(console);
        var all = new ArrayList<Verification>();
        var exit = ProblemLoop.forEach(
                problems,
                console,
                !json.isPrinted(),
                problem -> verify(sanitizers.appliedTo(problem.buildingWith(() -> options)), all, console));
        json.write(out -> Verification.writeJson(all, out, console.locale()), console);
        return exit;
    }

    private ExitCode verify(Problem problem, List<Verification> all, Console console) {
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
            return ExitCode.JUDGE_FAILED;
        }
        return verification.passed() ? ExitCode.DONE : ExitCode.FINDING;
    }
}
