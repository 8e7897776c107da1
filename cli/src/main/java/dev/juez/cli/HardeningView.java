package dev.juez.cli;

import dev.juez.files.Message;
import dev.juez.files.path.NaturalOrder;
import dev.juez.problem.Hardening;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints what {@code harden} found: how many are caught, the new cases, whose grades change, and what is left. */
record HardeningView(Console console, Hardening hardening, boolean dryRun) {
    private static final int MOST_NAMED = 8;

    void print() {
        tallyMeantToPass();
        tally(
                "harden.programs",
                hardening.programs().stream()
                        .filter(each -> !each.meantToPass())
                        .toList());
        tally("harden.mutants", hardening.mutants());
        if (hardening.doubt().isPresent()) {
            console.print("");
            console.print(hardening.doubt().get());
            return;
        }
        printCases();
        printGrades();
        list(
                "harden.remarks",
                hardening.programs().stream().filter(each -> each.remark().isPresent()));
        list("harden.equivalent", with(Hardening.Fate.PASSES, hardening.mutants()));
        list(
                "harden.withheld",
                Stream.of(hardening.programs(), hardening.mutants())
                        .flatMap(all -> with(Hardening.Fate.WITHHELD, all)));
        printUnreached();
    }

    /** Counted apart, as they are not programs that the set lets through. */
    private void tallyMeantToPass() {
        var right = hardening.programs().stream()
                .filter(each -> each.meantToPass() && each.fate() != Hardening.Fate.UNTRIED)
                .toList();
        long failing = right.stream()
                .filter(each -> each.fate() != Hardening.Fate.PASSES && each.fate() != Hardening.Fate.UNREACHED)
                .count();
        if (!right.isEmpty()) {
            console.print(Message.of("cli", "harden.meant-to-pass", right.size(), failing, runs(right)));
        }
    }

    private static long runs(List<Hardening.Outcome> outcomes) {
        return outcomes.stream().mapToLong(Hardening.Outcome::inputs).sum();
    }

    private void tally(String key, List<Hardening.Outcome> outcomes) {
        long before = with(Hardening.Fate.CAUGHT, outcomes).count();
        long after = before + with(Hardening.Fate.EXPOSED, outcomes).count();
        long real = outcomes.size()
                - with(Hardening.Fate.BROKEN, outcomes).count()
                - with(Hardening.Fate.UNTRIED, outcomes).count();
        if (real > 0) {
            console.print(Message.of("cli", key, real, before, after, runs(outcomes)));
        }
    }

    private void printCases() {
        var added = hardening.added();
        boolean unfinished = Stream.concat(hardening.programs().stream(), hardening.mutants().stream())
                .anyMatch(each -> each.fate() == Hardening.Fate.UNREACHED || each.fate() == Hardening.Fate.UNTRIED);
        var none = unfinished ? "harden.none-in-time" : "harden.none-added";
        heading(Message.of("cli", added.isEmpty() ? none : dryRun ? "harden.would-add" : "harden.added", added.size()));
        for (var each : added) {
            console.print("  " + console.word(Message.of("cli", "harden.case", each.name(), each.bytes())));
            console.print("      " + console.word(each.reason()));
        }
    }

    private void printGrades() {
        if (hardening.grades().isEmpty()) {
            return;
        }
        heading(Message.of("cli", dryRun ? "harden.grades-would-change" : "harden.grades-change"));
        var table = new Table(console, "column.program", "column.before", "column.after");
        hardening
                .grades()
                .forEach(grade -> table.add(
                        Table.Cell.of(grade.program()),
                        Table.Cell.figure(grade.before().toPlainString()),
                        Table.Cell.figure(grade.after().toPlainString())));
        table.print();
    }

    private void list(String key, Stream<Hardening.Outcome> outcomes) {
        var listed = outcomes.sorted(Comparator.comparing(Hardening.Outcome::name, NaturalOrder::compare))
                .toList();
        if (!listed.isEmpty()) {
            heading(Message.of("cli", key, listed.size()));
        }
        listed.forEach(each -> console.print("  " + Console.plain(each.name())
                + each.remark().map(remark -> "  " + console.word(remark)).orElse("")));
    }

    private void printUnreached() {
        var notes = Stream.of(
                        note("harden.untried-programs", Hardening.Fate.UNTRIED, hardening.programs()),
                        note("harden.untried-mutants", Hardening.Fate.UNTRIED, hardening.mutants()),
                        note("harden.unreached-programs", Hardening.Fate.UNREACHED, hardening.programs()),
                        note("harden.unreached-mutants", Hardening.Fate.UNREACHED, hardening.mutants()),
                        note("harden.ungraded", hardening.ungraded()))
                .flatMap(Optional::stream)
                .toList();
        if (!notes.isEmpty()) {
            heading(Message.of("cli", "harden.out-of-time"));
        }
        notes.forEach(note -> console.print("  " + console.word(note)));
    }

    private static Optional<Message> note(String key, Hardening.Fate fate, List<Hardening.Outcome> outcomes) {
        return note(key, with(fate, outcomes).map(Hardening.Outcome::name).toList());
    }

    /** How many there are, and the first few, if there is any. */
    private static Optional<Message> note(String key, List<String> names) {
        var shown = Stream.concat(
                names.stream().limit(MOST_NAMED), Stream.of("…").filter(more -> names.size() > MOST_NAMED));
        return names.isEmpty() ? Optional.empty() : Optional.of(Message.of("cli", key, names.size(), shown.toList()));
    }

    private void heading(Message message) {
        console.print("\n" + console.paint(Colour.BOLD, console.word(message)));
    }

    private static Stream<Hardening.Outcome> with(Hardening.Fate fate, List<Hardening.Outcome> outcomes) {
        return outcomes.stream().filter(each -> each.fate() == fate);
    }
}
