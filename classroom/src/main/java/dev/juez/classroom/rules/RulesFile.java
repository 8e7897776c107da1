package dev.juez.classroom.rules;

import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The teacher's {@code --adjust} file, checked as far as is possible without knowing the students and the problems. */
public record RulesFile(
        ClassWideRules classWide, Optional<String> deadline, boolean absentIsZero, List<StudentRule> studentRules) {
    public static RulesFile read(Path path) {
        var file = YamlValue.read(path)
                .requireOnlyKeys("scale", "weights", "attempts", "late_penalty", "deadline", "absent", "students");
        return new RulesFile(
                ClassWideRules.of(file),
                file.find("deadline").map(RuleValue::of).map(RuleValue::deadline),
                file.find("absent")
                        .map(RuleValue::of)
                        .filter(RuleValue::isZeroForAbsent)
                        .isPresent(),
                file.find("students").stream()
                        .flatMap(students -> students.entries().entrySet().stream()
                                .flatMap(
                                        entry -> StudentRule.readAll(
                                                RuleValue.of(students.key(entry.getKey())), entry.getValue())
                                                .stream()))
                        .toList());
    }
}
