package dev.juez.formats.cms;

import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.PythonPattern;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.settings.UnsupportedSettings;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How many cases a task of CMS has and what they earn, by {@code task.yaml} or else by {@code gen/GEN}. */
final class CmsScoring {
    private static final int MOST_CASES = 100_000;
    private static final Pattern SUBTASK = Pattern.compile("\\s*#\\s*ST:(.*)");
    private static final Pattern CASE = Pattern.compile("\\s*([^#\\s].*|#\\s*COPY:.*)");

    private final YamlValue task;
    private final Optional<YamlValue> type;
    private final List<Subtask> subtasks = new ArrayList<>();
    private final int count;
    private final Place place;

    /** @param has whether it holds the case with a number, from 0 */
    private record Subtask(BigDecimal points, IntPredicate has) {}

    CmsScoring(YamlValue task, Optional<Path> gen) {
        this.task = task;
        var parameters = task.find("score_type_parameters");
        type = parameters.map(any -> task.get("score_type"));
        if (gen.isPresent() && (type.isEmpty() || task.find("n_input").isEmpty())) {
            place = Place.of(gen.get());
            count = readGen(gen.get());
            requireSameCount();
            type.ifPresent(this::replaceGensSubtasks);
        } else {
            place = task.get("n_input").place();
            count = (int) task.get("n_input").integer(1, MOST_CASES);
            type.ifPresent(this::readParameters);
        }
        if (type.isEmpty()) {
            requireImpliedType();
        }
    }

    private void requireSameCount() {
        task.find("n_input")
                .filter(stated -> stated.integer(1, MOST_CASES) != count)
                .ifPresent(stated -> {
                    throw stated.error(Message.of("formats", "cms.count-differs", count));
                });
    }

    /** With no {@code n_input}, versions of CMS differ on which file decides, so the two must not disagree. */
    private void replaceGensSubtasks(YamlValue kind) {
        var ofGen = List.copyOf(subtasks);
        subtasks.clear();
        readParameters(kind);
        if (!ofGen.isEmpty() && !pointsAndCases(ofGen).equals(pointsAndCases(subtasks))) {
            throw kind.error(Message.of("formats", "cms.scored-twice", count));
        }
    }

    private List<Map.Entry<BigDecimal, List<Integer>>> pointsAndCases(List<Subtask> these) {
        return these.stream()
                .map(subtask -> Map.entry(
                        subtask.points().stripTrailingZeros(),
                        IntStream.range(0, count).filter(subtask.has()).boxed().toList()))
                .toList();
    }

    /** A type with no parameters can only name the scoring that applies anyway. */
    private void requireImpliedType() {
        task.find("score_type")
                .filter(stated -> !stated.text().equals(subtasks.isEmpty() ? "Sum" : "GroupMin"))
                .ifPresent(stated -> {
                    throw stated.error(Message.of("formats", "cms.no-parameters", stated.text()));
                });
    }

    int count() {
        return count;
    }

    /** Where the number of cases is stated. */
    Place place() {
        return place;
    }

    private int readGen(Path file) {
        var starts = new ArrayList<Integer>();
        var points = new ArrayList<BigDecimal>();
        int cases = 0;
        int number = 0;
        for (var line : TextFiles.read(file).lines().toList()) {
            var subtask = SUBTASK.matcher(line);
            var here = new Place(file, ++number, 1, line);
            if (subtask.matches()) {
                var typed = subtask.group(1).strip();
                if (!typed.matches("\\d{1,9}(\\.\\d{1,9})?")) {
                    throw new BadInputException(here, Message.of("formats", "package.bad-value", typed, "30"));
                } else if (starts.isEmpty() && cases > 0) {
                    throw new BadInputException(here, Message.of("formats", "cms.before-subtask"));
                }
                starts.add(cases);
                points.add(new BigDecimal(typed));
            } else if (CASE.matcher(line).matches()) {
                cases++;
            }
        }
        starts.add(cases);
        for (int i = 0; i < points.size(); i++) {
            subtasks.add(range(points.get(i), starts.get(i), starts.get(i + 1)));
        }
        return cases;
    }

    private static Subtask range(BigDecimal points, int from, int to) {
        return new Subtask(points, number -> from <= number && number < to);
    }

    private void readParameters(YamlValue kind) {
        UnsupportedSettings.refuseValuesOtherThan(task, "score_type", "Sum", "GroupMin", "GroupMul");
        int next = 0;
        for (var entry : kind.text().equals("Sum")
                ? List.<YamlValue>of()
                : task.get("score_type_parameters").items()) {
            if (entry.items().size() < 2) {
                throw entry.error(
                        Message.of("formats", "package.bad-value", "score_type_parameters", "[[30, 4], [70, 6]]"));
            }
            var points = SettingValues.amount(entry.items().get(0));
            var cases = entry.items().get(1);
            // A quoted number is a pattern, such as "003".
            if (cases.isPlain() && cases.text().matches("\\d+")) {
                int from = next;
                next += (int) cases.integer(0, count - from);
                subtasks.add(range(points, from, next));
            } else {
                var pattern = PythonPattern.of(cases.text(), 0, cases);
                subtasks.add(new Subtask(
                        points,
                        number -> pattern.matcher(String.format(Locale.ROOT, "%03d", number))
                                .lookingAt()));
            }
        }
    }

    /** Cases that no subtask holds come last, and earn nothing. */
    List<Group> groups(List<Case> cases) {
        if (cases.isEmpty()) {
            return List.of();
        } else if (subtasks.isEmpty()) {
            var total = type.isPresent()
                    ? SettingValues.amount(task.get("score_type_parameters")).multiply(BigDecimal.valueOf(count))
                    : task.find("total_value").map(SettingValues::amount).orElse(TestSetAssembly.FULL_MARKS);
            return List.of(new Group("cases", cases, total, Aggregation.SUM, List.of()));
        }
        boolean product = type.map(YamlValue::text).equals(Optional.of("GroupMul"));
        var aggregation = TestSetAssembly.simplestAggregation(product ? Aggregation.PRODUCT : Aggregation.MIN, cases);
        var groups = new ArrayList<Group>();
        for (var subtask : subtasks) {
            var name = "subtask-" + (groups.size() + 1);
            var own = among(cases, subtask.has(), name);
            if (own.isEmpty() && subtask.points().signum() > 0) {
                throw new BadInputException(place, Message.of("formats", "cms.empty-subtask", groups.size() + 1));
            }
            groups.add(new Group(name, own, subtask.points(), aggregation, List.of()));
        }
        var rest = among(
                cases,
                number -> subtasks.stream().noneMatch(subtask -> subtask.has().test(number)),
                "unscored");
        groups.add(new Group("unscored", rest, BigDecimal.ZERO, aggregation, List.of()));
        return groups.stream().filter(group -> !group.cases().isEmpty()).toList();
    }

    private static List<Case> among(List<Case> cases, IntPredicate wanted, String group) {
        return IntStream.range(0, cases.size())
                .filter(wanted)
                .mapToObj(cases::get)
                .map(each -> new Case(group + "/" + each.name(), each.input(), each.answer(), each.comparison()))
                .toList();
    }
}
