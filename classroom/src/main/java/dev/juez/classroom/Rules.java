package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.ProblemWeights;
import dev.juez.classroom.rules.AdjustmentResolver;
import dev.juez.classroom.rules.ClassWideRules;
import dev.juez.classroom.rules.ProblemNameResolver;
import dev.juez.classroom.rules.Rubric;
import dev.juez.classroom.rules.RuleValue;
import dev.juez.classroom.rules.RulesFile;
import dev.juez.classroom.rules.StudentNameResolver;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's grading rules for one run, from command-line options and from a rules file. An option overrides the
 * file.
 */
public final class Rules {
    private final ClassWideRules classWide;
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
     * @param faults why the other rules could not be applied; if there are any, these are not the grades that were
     *     asked for
     */
    public record Applied(Gradebook book, List<BadInputException> faults, List<Message> warnings) {}

    private Rules(ClassWideRules options, Optional<RulesFile> file) {
        this.classWide = file.map(it -> options.or(it.classWide())).orElse(options);
        this.file = file;
    }

    /** Reads the rules, and rejects any mistake that can be found without knowing the problems and the students. */
    public static Rules read(Options options) {
        return new Rules(
                ClassWideRules.of(
                        typed("--scale", options.scale()),
                        typed("--weights", options.weights()),
                        typed("--attempts", options.attempts()),
                        typed("--late-penalty", options.latePenalty())),
                Optional.ofNullable(options.file()).map(RulesFile::read));
    }

    /** The rules in this text of a rules file, with errors pointing into {@code file}. */
    public static Rules parse(Path file, String text) {
        var noOptions = ClassWideRules.of(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
        return new Rules(noOptions, Optional.of(RulesFile.of(YamlValue.parse(file, text))));
    }

    /** How a rules file names this student and no other, such as {@code Ana Ruiz (412)}. */
    public static String studentKey(Course.Student student) {
        return StudentNameResolver.uniqueName(student);
    }

    static Optional<RuleValue> typed(String option, @Nullable String value) {
        return Optional.ofNullable(value)
                .map(text -> new RuleValue(
                        text,
                        reason -> new BadInputException(Message.of("classroom", "rules.in-option", option, reason))));
    }

    /** Rejects any rule that names a problem whose id is not among these. */
    public void requireProblems(List<String> ids) {
        var problems = new ProblemNameResolver(ids);
        classWide.weights().ifPresent(problems::of);
        file.ifPresent(it -> it.studentRules(problems));
    }

    /**
     * Regrades a gradebook under these rules. Its scale, weights, attempts rule and late penalty stay unless they were
     * given again. A rules file replaces its deadline, its rule for absent students, its rubric, its criteria and all its adjustments.
     *
     * @param sheetMaximum the highest grade of the worksheet to be filled in, which a grade set by hand may be meant
     *     out of
     */
    public Applied applyTo(Gradebook book, Optional<BigDecimal> sheetMaximum) {
        var faults = new LinkedHashMap<String, BadInputException>();
        Consumer<BadInputException> note =
                fault -> faults.putIfAbsent(fault.message().toString(), fault);
        var saved = book.course().marking();
        var weights = saved.weights();
        var problems = new ProblemNameResolver(
                book.report().problems().stream().map(Report.Problem::id).toList());
        try {
            weights = classWide.weights().map(problems::of).orElse(weights);
        } catch (BadInputException e) {
            note.accept(e);
        }
        var general = marking(saved, weights, new Rubric(saved.rubric(), saved.criteria()), saved.adjustments());
        if (file.isEmpty()) {
            var scaled = book.under(general);
            return new Applied(scaled, List.copyOf(faults.values()), warnings(scaled, saved));
        }
        var resolver = adjustmentResolver(book, general, sheetMaximum);
        for (var studentRule : file.get().studentRules(problems)) {
            try {
                resolver.add(studentRule);
            } catch (BadInputException e) {
                note.accept(e);
            }
        }
        var adjusted = book.under(marking(saved, weights, file.get().rubric(problems), resolver.adjustments()));
        return new Applied(adjusted, List.copyOf(faults.values()), warnings(adjusted, saved));
    }

    private AdjustmentResolver adjustmentResolver(Gradebook book, Marking general, Optional<BigDecimal> sheetMaximum) {
        // A grade with no "/maximum" in the file is out of the file's own scale, even if --scale gives another.
        var scale = file.flatMap(it -> it.classWide().scale()).or(() -> Optional.ofNullable(general.scale()));
        var problems = book.report().problems();
        var highestTotal = scale.orElse(new ProblemWeights(problems, general).maximum());
        return new AdjustmentResolver(book.course().students(), problems, highestTotal, scale.or(() -> sheetMaximum));
    }

    /** Warns of rules that have no effect, and of a saved late penalty that the teacher may think was removed. */
    private List<Message> warnings(Gradebook book, Marking saved) {
        var ineffective = new RuleWarnings(book);
        var warnings = new ArrayList<Message>();
        ineffective.aboutLateness().ifPresent(warnings::add);
        if (file.isPresent()
                && classWide.latePenalty().isEmpty()
                && saved.latePenalty().signum() > 0) {
            var percent = Objects.requireNonNullElse(saved.latePerDay(), saved.latePenalty());
            warnings.add(Message.of("classroom", "rules.penalty-kept", percent.toPlainString()));
        }
        warnings.addAll(ineffective.aboutLineComments());
        return warnings;
    }

    private Marking marking(
            Marking saved, Map<String, BigDecimal> weights, Rubric rubric, List<Marking.Adjustment> adjustments) {
        var penalty = classWide
                .latePenalty()
                .orElse(new ClassWideRules.Penalty(saved.latePenalty(), Optional.ofNullable(saved.latePerDay())));
        return new Marking(
                classWide.attempts().orElse(saved.attempts()),
                classWide.scale().orElse(saved.scale()),
                weights,
                penalty.most(),
                file.isPresent() ? file.get().deadline().orElse(null) : saved.deadline(),
                file.map(RulesFile::absentIsZero).orElse(saved.absentIsZero()),
                adjustments,
                penalty.perDay().orElse(null),
                rubric.items(),
                rubric.criteria());
    }
}
