package dev.juez.cluster.protocol;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/**
 * A worker's name, speed and languages, which it sends with each result.
 *
 * @param paceMs the CPU time that the worker takes for a fixed computation
 */
public record WorkerInfo(String name, double paceMs, Map<String, Tools> languages) {
    public WorkerInfo {
        requireNonNull(name);
        languages = Map.copyOf(languages);
    }

    /**
     * The worker's tools for one language.
     *
     * @param version the version of the compiler or interpreter
     * @param rules the fingerprint of the language's settings, such as its flags and time factor
     */
    public record Tools(String version, String rules) {
        public Tools {
            requireNonNull(version);
            requireNonNull(rules);
        }
    }
}
