package dev.juez.cli;

import dev.juez.problem.Problem;
import picocli.CommandLine.Option;

/** The way to trust a reference that the sanitizers would stop. */
final class SanitizersOption {
    @Option(names = "--no-sanitizers", descriptionKey = "option.no-sanitizers")
    boolean off;

    Problem appliedTo(Problem problem) {
        return problem.withSanitizers(!off);
    }
}
