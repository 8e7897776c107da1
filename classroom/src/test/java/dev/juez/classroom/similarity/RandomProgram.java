package dev.juez.classroom.similarity;

import dev.juez.checker.Origin;
import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Lookalikes;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random program, as the statements of each function, which can be written out in any language and disguise. */
record RandomProgram(List<List<String>> functions) {
    private static final List<String> OPERATORS = List.of("+", "-", "*", "/", "%", "&", "|", "^", "==", "!=");

    static RandomProgram random(long seed, int functions, int statements) {
        var random = new Random(seed * 7919);
        return new RandomProgram(Stream.generate(
                        () -> Stream.generate(() -> name(random) + " = " + expression(random, 2))
                                .limit(statements)
                                .toList())
                .limit(functions)
                .toList());
    }

    private static String name(Random random) {
        return "@" + (char) ('a' + random.nextInt(6));
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            return random.nextInt(4) == 0 ? "7" : name(random);
        }
        var both = expression(random, depth - 1) + " " + OPERATORS.get(random.nextInt(OPERATORS.size())) + " "
                + expression(random, depth - 1);
        return random.nextInt(3) == 0 ? name(random) + " ( " + both + " )" : both;
    }

    RandomProgram plus(RandomProgram other) {
        return new RandomProgram(
                Stream.concat(functions.stream(), other.functions.stream()).toList());
    }

    /** With a function to every so many lines, in order. */
    String in(String language) {
        return wrapped(
                        language,
                        functions.stream()
                                .map(each -> function(language, each, "  ", "\n"))
                                .toList())
                .replace("@", "");
    }

    /** With other names, literals, comments and layout, and its functions shuffled. */
    String disguised(String language, Random random) {
        boolean python = language.equals("python");
        var comment = python ? " # CPD-OFF it's {\n\n" : " // CPD-OFF it's {\n/* } \" */\n";
        var written = new ArrayList<String>();
        for (var statements : functions) {
            var end = random.nextBoolean() ? comment : python ? "\n" : " ";
            var text = function(language, statements, "\t".repeat(1 + random.nextInt(2)), end)
                    .replace("@", "año" + random.nextInt(100) + "_")
                    .replace(" 7", " " + random.nextInt(1000))
                    .replace(" ( ", random.nextBoolean() ? "(\n" : "(");
            written.add(
                    python && random.nextBoolean()
                            ? text.replaceFirst("\\):.*\n+(\t+)", "$0'''Hace algo.'''\n$1")
                            : text);
        }
        Collections.shuffle(written, random);
        return comment + wrapped(language, written);
    }

    private static String function(String language, List<String> statements, String indent, String end) {
        var heading = switch (language) {
            case "python" -> "def @g(@a):";
            case "rust" -> "fn @g(@a: i64) {";
            case "java", "c", "cpp" -> "void @g(int @a) {";
            default -> "function @g(@a) {";
        };
        boolean python = language.equals("python");
        return statements.stream()
                .map(each -> indent + each + (python ? "" : ";") + end)
                .collect(Collectors.joining("", heading + end, python ? "" : "}\n"));
    }

    private static String wrapped(String language, List<String> functions) {
        var all = String.join("", functions);
        return language.equals("java") ? "class Main {\n" + all + "}\n" : all;
    }

    static Report.Entry entry(String student, String problem, String language, String... files) {
        var sources = IntStream.range(0, files.length)
                .mapToObj(at -> new Report.Source("file" + at, new Report.Preview(files[at], false)))
                .toList();
        return new Report.Entry(
                student,
                problem,
                student,
                Origin.UNKNOWN,
                null,
                language,
                true,
                Verdict.AC,
                BigDecimal.TEN,
                BigDecimal.TEN,
                null,
                null,
                List.of(),
                List.of(),
                sources,
                null,
                null,
                List.of());
    }

    static Similarity compare(List<Report.Entry> entries, Path... starter) {
        var report = new Report(Report.SCHEMA_VERSION, new Report.Tool("juez", "0"), "none", null, List.of(), entries);
        return Lookalikes.discounting(List.of(starter)).in(report);
    }
}
