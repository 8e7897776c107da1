package dev.juez.benchmark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;

/** Runs the parts that are named, or all, and prints a Markdown table. */
public final class Benchmark {
    private interface Part {
        List<ResultRow> measure(BenchmarkFolder workspace) throws IOException;
    }

    private Benchmark() {}

    /** Takes the checkout's folder, then the names of parts. */
    public static void main(String[] arguments) throws IOException {
        var parts = new LinkedHashMap<String, Part>();
        parts.put("case", GradingBenchmark::oneMoreCase);
        parts.put("call", FunctionBenchmark::oneMoreCall);
        parts.put("class", GradingBenchmark::wholeClass);
        parts.put("python", LanguageClassBenchmark.PYTHON::measure);
        parts.put("java", LanguageClassBenchmark.JAVA::measure);
        parts.put("javascript", LanguageClassBenchmark.JAVASCRIPT::measure);
        parts.put("function", LanguageClassBenchmark.PYTHON_FUNCTION::measure);
        parts.put("junit", JUnitClassBenchmark::measure);
        parts.put("memory", ClassMemoryBenchmark::measure);
        parts.put("start", GradingBenchmark::start);
        parts.put("scale", GradingBenchmark::scale);
        parts.put("growth", GrowthBenchmark::measure);
        parts.put("numbers", GenerationBenchmark::manyNumbers);
        parts.put("set", workspace -> GenerationBenchmark.wholeSet(workspace, System.getProperty("problem")));
        parts.put("reference", GenerationBenchmark::referenceLanguage);
        parts.put("cluster", ClusterBenchmark::measure);
        parts.put("catch", CatchRateBenchmark::edgeCases);
        parts.put("stress", workspace -> StressAndHardenBenchmark.stress(workspace, System.getProperty("problem")));
        parts.put("harden", StressAndHardenBenchmark::againstPrograms);
        parts.put("mutate", StressAndHardenBenchmark::byMutation);
        var names =
                arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : List.copyOf(parts.keySet());
        if (!parts.keySet().containsAll(names)) {
            System.err.println("The parts are: " + String.join(", ", parts.keySet()));
            System.exit(2);
        }
        System.out.println("| Work | juez | Baseline | Ratio | Target |\n|---|---|---|---|---|");
        for (var name : names) {
            try (var workspace = new BenchmarkFolder(Path.of(arguments[0]))) {
                requireNonNull(parts.get(name)).measure(workspace).forEach(System.out::println);
            }
        }
    }
}
