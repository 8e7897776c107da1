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
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/dev/juez/testing/"))
            .importPackages("dev.juez");

    private static final Map<String, Set<String>> MAY_USE = Map.of(
            "files",
            Set.of(),
            "generator",
            Set.of("files"),
            "reference",
            Set.of("files"),
            "checker",
            Set.of("files"),
            "problem",
            Set.of("files", "generator", "reference", "checker"),
            "classroom",
            Set.of("files", "checker", "problem"),
            "cluster",
            Set.of("files", "checker"),
            "cli",
            Set.of("files", "checker", "problem", "classroom", "cluster"));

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
    void aModuleUsesOnlyThoseBeneathIt() {
        assertThat(betweenModules())
                .isNotEmpty()
                .filteredOn(
                        use -> !MAY_USE.get(moduleOf(use.getOriginClass())).contains(moduleOf(use.getTargetClass())))
                .isEmpty();
    }

    @Test
    void noModuleReachesIntoAnothersSubPackages() {
        assertThat(betweenModules())
                .filteredOn(use -> !use.getTargetClass().getPackageName().matches("dev\\.juez\\.\\w+"))
                .isEmpty();
    }

    @Test
    void theStepsOfAProblemFormNoCycleAndReadingOneNeedsNoGenerator() {
        slices().matching("dev.juez.problem.(*)..").should().beFreeOfCycles().check(CLASSES);
        noClasses()
                .that()
                .resideInAnyPackage("dev.juez.problem.format..", "dev.juez.problem.folder")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.juez.generator..", "dev.juez.problem.recipe")
                .check(CLASSES);
    }

    @Test
    void onlyTheCheckerStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.juez.checker..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Process.*|org\\.apache\\.commons\\.exec\\..*")
                .check(CLASSES);
    }

    @Test
    void nothingPrintsPastTheConsole() {
        noClasses()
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
