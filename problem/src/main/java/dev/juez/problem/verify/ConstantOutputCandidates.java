package dev.juez.problem.verify;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.UnixLineEnds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The fixed outputs that are likeliest to pass a group's cases. */
record ConstantOutputCandidates(ProblemPrograms problemPrograms) {
    private static final int LONGEST = 1 << 12;
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d*\\.\\d+|\\d+\\.?)([eE][+-]?\\d{1,2})?");

    boolean passes(Path output, TestSet.Case each) throws IOException {
        return problemPrograms
                        .judgeOutput(
                                each.comparison(),
                                UnixLineEnds.convert(Content.of(each.input())),
                                each.answer(),
                                output)
                        .verdict()
                == Verdict.AC;
    }

    /** The answer that passes over half of the cases, if one does: Boyer and Moore's vote, in one pass. */
    Path majority(List<TestSet.Case> cases) throws IOException {
        var leader = cases.get(0).answer();
        int lead = 0;
        for (var each : cases) {
            leader = lead == 0 ? each.answer() : leader;
            lead += passes(leader, each) ? 1 : -1;
        }
        return leader;
    }

    /**
     * An output with each number within the tolerance of all the answers, if possible. The caller must still judge it.
     */
    static Optional<String> between(List<TestSet.Case> cases) throws IOException {
        var words = new ArrayList<String>();
        var lows = new HashMap<Integer, Double>();
        var highs = new HashMap<Integer, Double>();
        for (var each : cases) {
            var stated = toleranceOf(each.comparison());
            if (stated.isEmpty() || Files.size(each.answer()) > LONGEST) {
                return Optional.empty();
            }
            var tolerance = stated.get();
            words.clear();
            words.addAll(List.of(TextFiles.read(each.answer()).strip().split("\\s+", -1)));
            for (int i = 0; i < words.size(); i++) {
                if (NUMBER.matcher(words.get(i)).matches()) {
                    double value = Double.parseDouble(words.get(i));
                    double slack = Math.max(tolerance.absolute(), tolerance.relative() * Math.abs(value));
                    lows.merge(i, value - slack, Math::max);
                    highs.merge(i, value + slack, Math::min);
                }
            }
        }
        return Optional.of(IntStream.range(0, words.size())
                .mapToObj(i -> lows.containsKey(i)
                        ? Double.toString((lows.get(i) + highs.getOrDefault(i, 0.0)) / 2)
                        : words.get(i))
                .collect(Collectors.joining(" ", "", "\n")));
    }

    private static Optional<Comparison.Tolerance> toleranceOf(Comparison comparison) {
        if (comparison instanceof Comparison.Standard standard) {
            return standard.tolerance();
        }
        return comparison instanceof Comparison.Tokens tokens ? tokens.tolerance() : Optional.empty();
    }
}
