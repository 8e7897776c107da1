package dev.juez.problem.verify;

import dev.juez.checker.TestSet;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Account;
import dev.juez.problem.Verification.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reports the limits that no case reaches, and the cases that repeat another. */
record CoverageCheck(ProblemFolder folder, FindingCollector findings) {
    void check(Account account, List<TestSet.Group> groups) {
        for (var part : account.parts()) {
            part.limits().stream()
                    .filter(limit -> !limit.reached())
                    .forEach(limit -> findings.add(
                            Severity.WARNING,
                            "limit-not-reached",
                            ConstantOutputCheck.subtaskOrAll(part.subtask()),
                            limit.shortfall()));
        }
        var uses = usesByInput(groups);
        account.duplicates().stream()
                .flatMap(same -> same.stream()
                        .collect(Collectors.groupingBy(
                                input -> uses.getOrDefault(input, List.of()), LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream())
                .filter(same -> same.size() > 1)
                .forEach(same -> findings.add(Severity.WARNING, "duplicates", same));
    }

    /** A case's group, arguments and attached files. Equal inputs are duplicates only if these are equal too. */
    private record CaseContext(String group, List<String> arguments, Map<String, Path> files) {}

    private Map<String, List<CaseContext>> usesByInput(List<TestSet.Group> groups) {
        var uses = new HashMap<String, List<CaseContext>>();
        for (var group : groups) {
            for (var each : group.cases()) {
                if (each.input().startsWith(folder.root())) {
                    uses.computeIfAbsent(folder.relative(each.input()), unseen -> new ArrayList<>())
                            .add(new CaseContext(group.name(), each.arguments(), each.files()));
                }
            }
        }
        return uses;
    }
}
