package dev.juez.cluster.wire;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/**
 * What a worker says of itself.
 *
 * @param paceMs the CPU time that it takes for a fixed computation
 */
public record Machine(String name, double paceMs, Map<String, Tools> languages) {
    public Machine {
        requireNonNull(name);
        languages = Map.copyOf(languages);
    }

    /**
     * How it runs one language.
     *
     * @param rules changes with that language's row of its table
     */
    public record Tools(String version, String rules) {
        public Tools {
            requireNonNull(version);
            requireNonNull(rules);
        }
    }
}
