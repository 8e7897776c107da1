package dev.juez.checker;

import java.util.List;

/**
 * A teacher's own unit tests. Each is a case whose arguments are its language and the id that its launcher knows it by.
 *
 * @param code the files of the tests and of their helpers
 * @param modules the names of the reference's files, without extension, by which the tests may import a submission
 */
public record UnitTests(Code code, List<String> modules) {
    /** How the name of a test starts if students may see that name and why the test failed. */
    public static final String SHOWN = "test/";

    /** How the name of any other test starts. */
    public static final String SECRET = "secret-test/";

    public UnitTests {
        modules = List.copyOf(modules);
    }

    /** Whether a report's problem is graded by unit tests. */
    public static boolean areCasesOf(Report.Problem problem) {
        return problem.cases().stream()
                .anyMatch(each -> each.name().startsWith(SHOWN) || each.name().startsWith(SECRET));
    }

    /** The set with only the tests in this language, which then share all the points. Any other set is unchanged. */
    public static TestSet inLanguage(TestSet set, String language) {
        return set.setup().exercise().unitTests().isEmpty()
                ? set
                : set.withGroups(set.groups().stream()
                        .map(group -> new TestSet.Group(
                                group.name(),
                                group.cases().stream()
                                        .filter(each -> each.arguments().indexOf(language) == 0)
                                        .toList(),
                                group.maxScore(),
                                group.aggregation(),
                                group.requires()))
                        .filter(group -> !group.cases().isEmpty())
                        .toList());
    }
}
