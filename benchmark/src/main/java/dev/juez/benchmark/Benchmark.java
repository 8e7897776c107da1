package dev.juez.benchmark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;

/** Runs the parts that are named, or all, and prints a Markdown table. */
public final class Benchmark {
    private interface Part {
        List<Figure> measure(Workspace workspace) throws IOException;
    }

    private Benchmark() {}

    /** Takes the checkout's folder, then the names of parts. */
    public static void main(String[] arguments) throws IOException {
        var parts = new LinkedHashMap<String, Part>();
        parts.put("case", GradingSpeed::oneMoreCase);
        parts.put("class", GradingSpeed::wholeClass);
        parts.put("start", GradingSpeed::start);
        parts.put("scale", GradingSpeed::scale);
        parts.put("growth", Growth::measure);
        parts.put("numbers", GeneratingSpeed::manyNumbers);
        parts.put("set", here -> GeneratingSpeed.wholeSet(here, System.getProperty("problem")));
        parts.put("cluster", ClusterSpeed::measure);
        parts.put("catch", Trial::edgeCases);
        parts.put("stress", here -> Strengthening.stress(here, System.getProperty("problem")));
        parts.put("harden", Strengthening::againstPrograms);
        parts.put("mutate", Strengthening::byMutation);
        var names =
                arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : List.copyOf(parts.keySet());
        if (!parts.keySet().containsAll(names)) {
            System.err.println("The parts are: " + String.join(", ", parts.keySet()));
            System.exit(2);
        }
        System.out.println("| Work | juez | Baseline | Ratio | Target |\n|---|---|---|---|---|");
        for (var name : names) {
            try (var workspace = new Workspace(Path.of(arguments[0]))) {
                requireNonNull(parts.get(name)).measure(workspace).forEach(System.out::println);
            }
        }
    }
}
