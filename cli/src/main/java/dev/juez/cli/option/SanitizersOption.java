package dev.juez.cli.option;

import dev.juez.problem.Problem;
import picocli.CommandLine.Option;

/** {@code --no-sanitizers}: trusts a C or C++ reference solution without checking it for undefined behaviour. */
public final class SanitizersOption {
    @Option(names = "--no-sanitizers", descriptionKey = "option.no-sanitizers")
    boolean off;

    public Problem appliedTo(Problem problem) {
        return problem.withSanitizers(!off);
    }
}
