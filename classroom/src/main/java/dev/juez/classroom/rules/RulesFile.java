package dev.juez.classroom.rules;

import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The teacher's file of rules, checked as far as it can be without the class. */
public record RulesFile(Settings settings, Optional<String> deadline, boolean absentIsZero, List<Decision> decisions) {
    public static RulesFile read(Path path) {
        var file = YamlValue.read(path)
                .withOnly("scale", "weights", "attempts", "late_penalty", "deadline", "absent", "students");
        return new RulesFile(
                Settings.of(file),
                file.find("deadline").map(Typed::of).map(Typed::deadline),
                file.find("absent")
                        .map(Typed::of)
                        .filter(Typed::isZeroForAbsent)
                        .isPresent(),
                file.find("students").stream()
                        .flatMap(students -> students.entries().entrySet().stream()
                                .flatMap(hers ->
                                        Decision.allOf(Typed.of(students.key(hers.getKey())), hers.getValue())
                                                .stream()))
                        .toList());
    }
}
