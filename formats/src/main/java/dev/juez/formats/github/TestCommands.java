package dev.juez.formats.github;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a test's {@code setup} and {@code run} amount to, if they only compile and start the student's program.
 *
 * @param program the files that the commands name, by which two tests are known to run the same program
 */
record TestCommands(Set<String> program, List<String> arguments) {
    private static final String FILE = "(?!-)[\\w./*-]+";
    private static final Pattern COMPILE =
            Pattern.compile("(?:gcc|g\\+\\+|cc|c\\+\\+|clang|clang\\+\\+|javac)(?: +(?:-o +" + FILE
                    + "|-(?:W(?!error)[\\w-]+|O\\w?|g|w|lm|pedantic|std=[\\w+]+)|" + FILE + "\\.(?:c|cc|cpp|java)))+");
    private static final Pattern START =
            Pattern.compile("(?:python3?(?: +-u)? +(" + FILE + "\\.py)|node +(" + FILE + "\\.js)|java(?: +-cp +\\.)? +("
                    + FILE + ")|\\./(?<binary>\\w+(?:\\.out|\\.exe)?))(?<arguments>(?: +.*)?)");
    private static final Pattern ARGUMENT =
            Pattern.compile(" +(?:\"([^\"$`\\\\]*)\"|'([^']*)'|([\\p{L}\\w.,:=+/@%-]+))");
    private static final Pattern SOURCE = Pattern.compile("[\\w*-]+\\.(?:c|cc|cpp|java)\\b");
    private static final Pattern TEACHERS_FILE =
            Pattern.compile("(?:^|[/_.-])(?i:tests?|pruebas?|grader?|check(?:er)?)(?![a-z])|[a-z]Test");

    static TestCommands of(YamlValue test) {
        var program = new HashSet<String>();
        test.find("setup").ifPresent(setup -> steps(setup).forEach(step -> addSources(step, setup, program)));
        var run = test.get("run");
        var steps = steps(run);
        var start = START.matcher(steps.isEmpty() ? "" : steps.get(steps.size() - 1));
        if (!start.matches()
                || !ARGUMENT.matcher(start.group("arguments")).replaceAll("").isEmpty()) {
            throw refusal(run);
        }
        steps.subList(0, steps.size() - 1).forEach(step -> addSources(step, run, program));
        // A binary is known by the sources that it was compiled from, and any other program by the file that is
        // started.
        if (start.group("binary") == null) {
            program.clear();
            program.add(firstGroup(start).replaceFirst("^\\./", ""));
        }
        if (program.stream().anyMatch(name -> TEACHERS_FILE.matcher(name).find())) {
            throw refusal(run);
        }
        return new TestCommands(
                program,
                ARGUMENT.matcher(start.group("arguments"))
                        .results()
                        .map(TestCommands::firstGroup)
                        .toList());
    }

    /** The one of the first three groups that matched. */
    private static String firstGroup(MatchResult found) {
        return found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3);
    }

    private static List<String> steps(YamlValue command) {
        return Stream.of(command.text().split("&&|[;\\n]", -1))
                .map(String::strip)
                .filter(step -> !step.isEmpty())
                .toList();
    }

    private static void addSources(String step, YamlValue command, Set<String> program) {
        if (!COMPILE.matcher(step).matches()) {
            throw refusal(command);
        }
        SOURCE.matcher(step).results().forEach(source -> program.add(source.group()));
    }

    static BadInputException refusal(YamlValue command) {
        return command.error(Message.of("formats", "github.command", command.text()));
    }
}
