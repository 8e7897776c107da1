package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The library's API is what {@code docs/api.txt} lists, so no change to it goes unnoticed. */
class ApiTest {
    private static final Set<String> PACKAGES = Set.of(
            "dev.juez.files",
            "dev.juez.generator",
            "dev.juez.checker",
            "dev.juez.problem",
            "dev.juez.classroom",
            "dev.juez.cluster");
    private static final Set<String> OF_EVERY_RECORD_OR_ENUM =
            Set.of("equals", "hashCode", "toString", "values", "valueOf");
    private static final Pattern PACKAGE_OF_A_TYPE = Pattern.compile("dev\\.juez(\\.[a-z]+)+(?=\\.[A-Z])");

    private static List<String> signatures() {
        return ArchitectureTest.CLASSES.stream()
                .filter(type -> PACKAGES.contains(type.getPackageName()))
                .map(JavaClass::reflect)
                .filter(ApiTest::isPublic)
                .sorted(Comparator.comparing(Class::getName))
                .flatMap(type -> Stream.concat(Stream.of(heading(type)), members(type)))
                .toList();
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isPublic(type.getEnclosingClass()));
    }

    private static String heading(Class<?> type) {
        var kind = type.isRecord() ? "record" : type.isEnum() ? "enum" : type.isInterface() ? "interface" : "class";
        var interfaces = type.getGenericInterfaces();
        return kind + " " + type.getName() + (interfaces.length == 0 ? "" : " implements " + names(interfaces));
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !OF_EVERY_RECORD_OR_ENUM.contains(member.getName()))
                .map(member -> "    " + (Modifier.isStatic(member.getModifiers()) ? "static " : "") + signature(member))
                .sorted();
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.getName() + ": " + names(field.getGenericType());
        }
        var parameters = "(" + names(((Executable) member).getGenericParameterTypes()) + ")";
        return member instanceof Method method
                ? method.getName() + parameters + ": " + names(method.getGenericReturnType())
                : "new" + parameters;
    }

    private static String names(Type... types) {
        return Stream.of(types)
                .map(type -> type.getTypeName().replaceAll("\\bjava(\\.[a-z]+)+\\.", ""))
                .collect(Collectors.joining(", "));
    }

    @Test
    void theApiIsTheListedOne() throws IOException {
        var found = Checkout.path("target/api.txt");
        Files.createDirectories(found.getParent());
        Files.write(found, signatures());

        assertThat(found)
                .as(
                        "If the change is meant, copy target/api.txt to docs/. What it breaks needs a line in CHANGELOG.md.")
                .hasSameTextualContentAs(Checkout.path("docs/api.txt"));
    }

    @Test
    void noSignatureOfTheApiMentionsAnInternalType() {
        assertThat(signatures())
                .filteredOn(line ->
                        PACKAGE_OF_A_TYPE.matcher(line).results().anyMatch(used -> !PACKAGES.contains(used.group())))
                .isEmpty();
    }
}
