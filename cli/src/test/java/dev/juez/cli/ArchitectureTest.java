package dev.juez.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/dev/juez/testing/"))
            .importPackages("dev.juez");

    /** The packages of other modules that each module may use, besides those of {@code files}, as regular expressions. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("files", ""),
            Map.entry("source", ""),
            Map.entry("generator", ""),
            Map.entry("reference", ""),
            Map.entry("checker", "generator|source\\.\\w+"),
            Map.entry("formats", "checker|generator|source\\.(language|function)"),
            Map.entry(
                    "problem",
                    "checker|generator|reference|formats(\\.\\w+)?|source\\.(language|notebook|syntax|trace|tree)"),
            Map.entry("classroom", "checker|problem|source\\.(language|notebook|syntax)"),
            Map.entry("cluster", "checker|checker\\.remote"),
            Map.entry("web", "generator|checker|problem|classroom|classroom\\.rules"),
            Map.entry("cli", "checker|problem|classroom|cluster|web\\.server"));

    private static String moduleOf(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[2];
    }

    private static List<Dependency> betweenModules() {
        return CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("dev.juez."))
                .filter(use -> !moduleOf(use.getOriginClass()).equals(moduleOf(use.getTargetClass())))
                .toList();
    }

    @Test
    void aModuleUsesOnlyThePackagesThatItIsAllowed() {
        assertThat(betweenModules())
                .isNotEmpty()
                .filteredOn(use -> !moduleOf(use.getTargetClass()).equals("files"))
                .filteredOn(use -> !use.getTargetClass()
                        .getPackageName()
                        .matches("dev\\.juez\\.(" + MAY_USE.get(moduleOf(use.getOriginClass())) + ")"))
                .isEmpty();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.juez.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void readersAndWorkflowsAreHandedTheirJudge() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.juez.formats..", "dev.juez.problem..")
                .and()
                .doNotHaveSimpleName("LocalJudgeProvider")
                .should()
                .callMethod(LocalJudge.class, "open", JudgeOptions.class)
                .check(CLASSES);
    }

    @Test
    void onlyTheCheckerStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.juez.checker..")
                .and()
                .doNotHaveSimpleName("BrowserOpener")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Process.*|org\\.apache\\.commons\\.exec\\..*")
                .check(CLASSES);
    }

    @Test
    void nothingPrintsPastTheConsole() {
        // These run in a sandboxed JVM of their own, in place of javac.
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.juez.source.java.server", "dev.juez.source.java.unittests")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }

    @Test
    void thereIsNoStaticStateAndNoClassWithoutAJob() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
        noClasses().should().haveNameMatching(".*(Utils?|Helper|Manager|Impl)").check(CLASSES);
    }
}
