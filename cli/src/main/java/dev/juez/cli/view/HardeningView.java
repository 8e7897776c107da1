package dev.juez.cli.view;

import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.files.Message;
import dev.juez.files.path.NaturalOrder;
import dev.juez.problem.Hardening;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Prints the result of {@code harden}: how many wrong programs are caught, the new cases, the grades that change, and
 * what time did not allow.
 */
public record HardeningView(Console console, Hardening hardening, boolean dryRun) {
    private static final int MAX_NAMED = 8;

    public void print() {
        printMeantToPassCounts();
        printCounts(
                "harden.programs",
                hardening.programs().stream()
                        .filter(each -> !each.meantToPass())
                        .toList());
        printCounts("harden.mutants", hardening.mutants());
        if (hardening.doubt().isPresent()) {
            console.print("");
            console.print(hardening.doubt().get());
            return;
        }
        printCases();
        printGrades();
        printList(
                "harden.remarks",
                hardening.programs().stream().filter(each -> each.remark().isPresent()));
        printList("harden.equivalent", filterBy(Hardening.Fate.PASSES, hardening.mutants()));
        printList(
                "harden.withheld",
                Stream.of(hardening.programs(), hardening.mutants())
                        .flatMap(all -> filterBy(Hardening.Fate.WITHHELD, all)));
        printUnreached();
    }

    /** Programs that are meant to be right are counted apart, since their passing is no weakness of the test set. */
    private void printMeantToPassCounts() {
        var right = hardening.programs().stream()
                .filter(each -> each.meantToPass() && each.fate() != Hardening.Fate.UNTRIED)
                .toList();
        long failing = right.stream()
                .filter(each -> each.fate() != Hardening.Fate.PASSES && each.fate() != Hardening.Fate.UNREACHED)
                .count();
        if (!right.isEmpty()) {
            console.printMessage("harden.meant-to-pass", right.size(), failing, runs(right));
        }
    }

    private static long runs(List<Hardening.Outcome> outcomes) {
        return outcomes.stream().mapToLong(Hardening.Outcome::inputs).sum();
    }

    private void printCounts(String key, List<Hardening.Outcome> outcomes) {
        long before = filterBy(Hardening.Fate.CAUGHT, outcomes).count();
        long after = before + filterBy(Hardening.Fate.EXPOSED, outcomes).count();
        long real = outcomes.size()
                - filterBy(Hardening.Fate.BROKEN, outcomes).count()
                - filterBy(Hardening.Fate.UNTRIED, outcomes).count();
        if (real > 0) {
            console.printMessage(key, real, before, after, runs(outcomes));
        }
    }

    private void printCases() {
        var added = hardening.added();
        boolean unfinished = Stream.concat(hardening.programs().stream(), hardening.mutants().stream())
                .anyMatch(each -> each.fate() == Hardening.Fate.UNREACHED || each.fate() == Hardening.Fate.UNTRIED);
        var none = unfinished ? "harden.none-in-time" : "harden.none-added";
        console.printHeading(added.isEmpty() ? none : dryRun ? "harden.would-add" : "harden.added", added.size());
        for (var each : added) {
            console.print("  " + console.text("harden.case", each.name(), each.bytes()));
            console.print("      " + console.text(each.reason()));
        }
    }

    private void printGrades() {
        if (hardening.grades().isEmpty()) {
            return;
        }
        console.printHeading(dryRun ? "harden.grades-would-change" : "harden.grades-change");
        var table = new TextTable(console, "column.program", "column.before", "column.after");
        hardening
                .grades()
                .forEach(grade -> table.add(
                        TextTable.Cell.of(grade.program()),
                        TextTable.Cell.number(grade.before().toPlainString()),
                        TextTable.Cell.number(grade.after().toPlainString())));
        table.print();
    }

    private void printList(String key, Stream<Hardening.Outcome> outcomes) {
        var listed = outcomes.sorted(Comparator.comparing(Hardening.Outcome::name, NaturalOrder::compare))
                .toList();
        if (!listed.isEmpty()) {
            console.printHeading(key, listed.size());
        }
        listed.forEach(each -> console.print("  " + Console.sanitize(each.name())
                + each.remark().map(remark -> "  " + console.text(remark)).orElse("")));
    }

    private void printUnreached() {
        var notes = Stream.of(
                        countAndNames("harden.untried-programs", Hardening.Fate.UNTRIED, hardening.programs()),
                        countAndNames("harden.untried-mutants", Hardening.Fate.UNTRIED, hardening.mutants()),
                        countAndNames("harden.unreached-programs", Hardening.Fate.UNREACHED, hardening.programs()),
                        countAndNames("harden.unreached-mutants", Hardening.Fate.UNREACHED, hardening.mutants()),
                        countAndNames("harden.ungraded", hardening.ungraded()))
                .flatMap(Optional::stream)
                .toList();
        if (!notes.isEmpty()) {
            console.printHeading("harden.out-of-time");
        }
        notes.forEach(note -> console.print("  " + console.text(note)));
    }

    private static Optional<Message> countAndNames(String key, Hardening.Fate fate, List<Hardening.Outcome> outcomes) {
        return countAndNames(
                key, filterBy(fate, outcomes).map(Hardening.Outcome::name).toList());
    }

    /** A message with the number of names and the first few of them; empty if there are none. */
    private static Optional<Message> countAndNames(String key, List<String> names) {
        var shown =
                Stream.concat(names.stream().limit(MAX_NAMED), Stream.of("…").filter(more -> names.size() > MAX_NAMED));
        return names.isEmpty() ? Optional.empty() : Optional.of(Message.of("cli", key, names.size(), shown.toList()));
    }

    private static Stream<Hardening.Outcome> filterBy(Hardening.Fate fate, List<Hardening.Outcome> outcomes) {
        return outcomes.stream().filter(each -> each.fate() == fate);
    }
}
