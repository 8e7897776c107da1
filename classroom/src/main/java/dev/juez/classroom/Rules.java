package dev.juez.classroom;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.rules.Adjuster;
import dev.juez.classroom.rules.Decision;
import dev.juez.classroom.rules.ProblemNames;
import dev.juez.classroom.rules.RulesFile;
import dev.juez.classroom.rules.Settings;
import dev.juez.classroom.rules.Typed;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The teacher's rules as she gave them for one run: in options, which prevail, and in her file. */
public final class Rules {
    private final Settings settings;
    private final Optional<RulesFile> file;

    /** The texts of the options, each null where it was not given. */
    public record Options(
            @Nullable String scale,
            @Nullable String weights,
            @Nullable String attempts,
            @Nullable String latePenalty,
            @Nullable Path file) {}

    /**
     * The grades under every rule that could be applied.
     *
     * @param faults why the others could not; with any, the grades are not those that she asked for
     */
    public record Applied(Gradebook book, List<BadInputException> faults, List<Message> warnings) {}

    private Rules(Settings options, Optional<RulesFile> file) {
        this.settings = file.map(it -> options.or(it.settings())).orElse(options);
        this.file = file;
    }

    /** Reads them, and refuses any fault that can be seen without the problems and the class. */
    public static Rules read(Options options) {
        return new Rules(
                Settings.of(
                        typed("--scale", options.scale()),
                        typed("--weights", options.weights()),
                        typed("--attempts", options.attempts()),
                        typed("--late-penalty", options.latePenalty())),
                Optional.ofNullable(options.file()).map(RulesFile::read));
    }

    private static Optional<Typed> typed(String option, @Nullable String value) {
        return Optional.ofNullable(value)
                .map(text -> new Typed(
                        text,
                        reason -> new BadInputException(Message.of("classroom", "rules.in-option", option, reason))));
    }

    /** Refuses a rule that names a problem which is none of these. */
    public void requireProblems(List<String> ids) {
        var problems = new ProblemNames(ids);
        settings.weights().ifPresent(problems::of);
        decisions().forEach(problems::of);
    }

    /**
     * These rules in place of the book's own. A rule that has an option stays unless it was given; a file replaces all
     * that only a file can say.
     *
     * @param sheetMaximum that of the worksheet to be filled in, which she may have in mind when she sets a grade
     */
    public Applied applyTo(Gradebook book, Optional<BigDecimal> sheetMaximum) {
        var faults = new LinkedHashMap<String, BadInputException>();
        Consumer<BadInputException> note =
                fault -> faults.putIfAbsent(fault.message().toString(), fault);
        var saved = book.course().marking();
        var weights = saved.weights();
        try {
            var problems = new ProblemNames(
                    book.report().problems().stream().map(Report.Problem::id).toList());
            weights = settings.weights().map(problems::of).orElse(weights);
        } catch (BadInputException e) {
            note.accept(e);
        }
        var scaled = book.under(marking(saved, weights, saved.adjustments()));
        if (file.isEmpty()) {
            return new Applied(scaled, List.copyOf(faults.values()), warnings(scaled, saved));
        }
        // A bare number in the file is out of the file's own scale, whatever an option says.
        var scale = file.get()
                .settings()
                .scale()
                .or(() -> Optional.ofNullable(scaled.course().marking().scale()));
        var adjuster = new Adjuster(book.course().students(), book.report().problems(), scale.orElse(scaled.maximum()), scale.or(() -> sheetMaximum));
        for (var decision : decisions()) {
            try {
                adjuster.add(decision);
            } catch (BadInputException e) {
                note.accept(e);
            }
        }
        var adjusted = book.under(marking(saved, weights, adjuster.adjustments()));
        return new Applied(adjusted, List.copyOf(faults.values()), warnings(adjusted, saved));
    }

    private List<Decision> decisions() {
        return file.map(RulesFile::decisions).orElse(List.of());
    }

    private Marking marking(Marking saved, Map<String, BigDecimal> weights, List<Marking.Adjustment> adjustments) {
        return new Marking(
                settings.attempts().orElse(saved.attempts()),
                settings.scale().orElse(saved.scale()),
                weights,
                settings.latePenalty().orElse(saved.latePenalty()),
                file.isPresent() ? file.get().deadline().orElse(null) : saved.deadline(),
                file.map(RulesFile::absentIsZero).orElse(saved.absentIsZero()),
                adjustments);
    }

    /** Rules that do nothing, or that she may think she has taken away. */
    private List<Message> warnings(Gradebook book, Marking saved) {
        var marking = book.course().marking();
        var origins =
                book.report().submissions().stream().map(Report.Entry::origin).toList();
        var warnings = new ArrayList<Message>();
        if (marking.deadline() != null && origins.stream().allMatch(origin -> origin.submittedAt() == null)) {
            warnings.add(Message.of("classroom", "rules.no-times"));
        } else if (marking.latePenalty().signum() > 0
                && book.standings().stream()
                        .flatMap(standing -> standing.grades().stream())
                        .noneMatch(Grade::late)
                && marking.deadline() == null
                && origins.stream().allMatch(origin -> origin.late() == null)) {
            warnings.add(Message.of("classroom", "rules.no-lateness"));
        }
        if (file.isPresent()
                && settings.latePenalty().isEmpty()
                && saved.latePenalty().signum() > 0) {
            warnings.add(Message.of(
                    "classroom", "rules.penalty-kept", saved.latePenalty().toPlainString()));
        }
        return warnings;
    }
}
