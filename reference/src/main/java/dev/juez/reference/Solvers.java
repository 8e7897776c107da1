package dev.juez.reference;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The built-in solvers, by the name that follows {@code builtin:} in a problem's {@code tests.yaml}. */
public final class Solvers {
    private static final Map<String, Solver> BY_NAME =
            Map.of("bolita", new BolitaSolver(), "cruise", new CruiseSolver(), "getlucky", new GetLuckySolver());

    private Solvers() {}

    /** The solver with exactly this name, if there is one. */
    public static Optional<Solver> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** Every name that {@link #named} knows, in alphabetical order. */
    public static List<String> names() {
        return BY_NAME.keySet().stream().sorted().toList();
    }
}
