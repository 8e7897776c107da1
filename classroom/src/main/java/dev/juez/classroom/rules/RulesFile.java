package dev.juez.classroom.rules;

import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The teacher's {@code --adjust} file, checked as far as is possible without knowing the students and the problems. */
public final class RulesFile {
    private static final List<RuleKey> KEYS = List.of(
            RuleKey.SCALE,
            RuleKey.WEIGHTS,
            RuleKey.ATTEMPTS,
            RuleKey.LATE_PENALTY,
            RuleKey.DEADLINE,
            RuleKey.ABSENT,
            RuleKey.RUBRIC,
            RuleKey.CRITERIA,
            RuleKey.STUDENTS);

    private final RuleSection file;
    private final ClassWideRules classWide;
    private final Optional<String> deadline;
    private final boolean absentIsZero;

    private RulesFile(RuleSection file) {
        this.file = file;
        classWide = ClassWideRules.of(file);
        deadline = file.value(RuleKey.DEADLINE).map(DeadlineParser::parse);
        absentIsZero =
                file.value(RuleKey.ABSENT).filter(RuleValue::isZeroForAbsent).isPresent();
    }

    public static RulesFile read(Path path) {
        return of(YamlValue.read(path));
    }

    public static RulesFile of(YamlValue root) {
        return new RulesFile(RuleSection.of(root, KEYS));
    }

    public ClassWideRules classWide() {
        return classWide;
    }

    public Optional<String> deadline() {
        return deadline;
    }

    public boolean absentIsZero() {
        return absentIsZero;
    }

    public Rubric rubric(ProblemNameResolver problems) {
        return Rubric.read(file, problems);
    }

    /** Needs the problems, since one of them may have the name of a key, such as {@code nota}. */
    public List<StudentRule> studentRules(ProblemNameResolver problems) {
        var rubric = rubric(problems);
        return file.entries(RuleKey.STUDENTS, new StudentRuleReader(problems, rubric, deadline)::read).stream()
                .flatMap(List::stream)
                .toList();
    }
}
