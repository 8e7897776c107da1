package dev.juez.classroom.layout;

import dev.juez.classroom.identity.AssignmentWords;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.zip.ArchiveNames;
import dev.juez.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Distinguishes folders that hold a group of students, such as {@code 3A} or {@code Grupo B}, from one student's
 * folder.
 */
final class ClassGroupFolders {
    /** A year and a letter, perhaps with a stage between them: {@code 3A}, {@code 2º B}, {@code 1ESO-C}. */
    private static final Pattern CLASS_CODE =
            Pattern.compile("(?iu)(?:\\d{1,2}\\.?[º°ª]?|(?:primero|segundo|tercero|cuarto|quinto|sexto) )"
                    + "[ _-]?(?:(?:eso|bach\\p{L}*|ro|do|er|to|o)[ _-]?)?[a-z]");

    /** Words for when a class meets or when work came in, folded. Sunday is left out: Domingo is a given name. */
    private static final Pattern SCHEDULE_WORD =
            Pattern.compile("lunes|martes|miercoles|jueves|viernes|sabados?|(?:mon|tues|wednes|thurs|fri|satur)days?"
                    + "|manana|tarde|noche|(?:matutin|vespertin|nocturn)[oa]|morning|afternoon|evening|night"
                    + "|turno|periodo?|late|overdue|ontime|atiempo|fueradeplazo|retrasos?|pendientes?|reentregas?"
                    + "|(?:tardi|retrasad|atrasad|rezagad|extemporane)[oa]s?|recuperacion|resubmissions?");

    private static final Pattern CONNECTING_WORD =
            Pattern.compile("\\d+|[a-z]|am|pm|de|la|por|con|and|work|entregad[oa]s?");

    private static final Pattern FULL_NAME =
            Pattern.compile("\\p{Lu}[\\p{L}'.-]+,?( [\\p{L}'.-]+)* \\p{Lu}[\\p{L}'.-]+");
    private static final int FEWEST_NAMES_TO_DOUBT = 3;

    private final ProblemMentions problems;
    private final AssignmentWords assignment;
    private final Predicate<String> isInRoster;

    /** For each folder, the paths of the programs in it. */
    private final Map<String, List<List<String>>> programs = new LinkedHashMap<>();

    /**
     * @param mains the path of each program's main file, starting at the folder that may be a group's or a student's
     */
    ClassGroupFolders(List<List<String>> mains, ProblemMentions problems, Predicate<String> isInRoster) {
        this.problems = problems;
        this.isInRoster = isInRoster;
        assignment = problems.assignmentWords();
        for (var path : mains) {
            programs.computeIfAbsent(path.get(0), unseen -> new ArrayList<>()).add(path.subList(1, path.size()));
        }
    }

    private static boolean isClassCode(String folder) {
        return CLASS_CODE.matcher(PlainFolderLayout.withoutZip(folder)).matches();
    }

    /** Whether a folder is named like {@code Lunes Tarde} or {@code late}, as no person is. */
    private boolean isNamedForATime(String folder) {
        var name = PlainFolderLayout.withoutZip(folder);
        var words = FileNameParts.wordsIn(name).stream()
                .map(word -> FoldedText.joinedWords(word.group()))
                .toList();
        var isTime = SCHEDULE_WORD.asMatchPredicate();
        return isTime.test(FoldedText.joinedWords(name))
                || (words.stream().anyMatch(isTime)
                        && words.stream()
                                .allMatch(isTime.or(CONNECTING_WORD.asMatchPredicate())
                                        .or(AssignmentWords.USUAL::contains)));
    }

    /** Whether all these paths start like {@code Mañana/3A/}, with one more folder above the groups. */
    static boolean areOneLevelDown(List<List<String>> mains) {
        return mains.stream().allMatch(path -> path.size() > 2 && isClassCode(path.get(1)))
                && mains.stream().map(path -> path.get(0)).distinct().count()
                        <= mains.stream().map(path -> path.get(1)).distinct().count();
    }

    /**
     * Tests whether a folder is a group's. Folders named in the same style are either all groups or none, since only
     * one student of a group may have handed in.
     */
    Predicate<String> isGroup() {
        Predicate<String> named = folder -> ClassGroupNames.lastIn(folder).isPresent();
        var namedFolders = programs.keySet().stream().filter(named).toList();
        long crowded = namedFolders.stream().filter(this::isMoreThanATeam).count();
        boolean namedAreGroups = crowded > 0 && 2 * crowded >= namedFolders.size();
        boolean codedAreGroups = programs.keySet().stream()
                .filter(ClassGroupFolders::isClassCode)
                .anyMatch(folder -> innerNames(folder).stream()
                                .filter(name -> personalPart(name, folder).isPresent())
                                .count()
                        > 1);
        var listed = programs.keySet().stream().filter(this::holdsListedPeople).collect(Collectors.toSet());
        var known = programs.keySet().stream()
                .map(PlainFolderLayout::withoutZip)
                .filter(isInRoster)
                .collect(Collectors.toSet());
        return folder -> !known.contains(PlainFolderLayout.withoutZip(folder))
                && (listed.contains(folder)
                        || (isNamedForATime(folder) && !personalNames(folder).isEmpty())
                        || (namedAreGroups && named.test(folder))
                        || (codedAreGroups && isClassCode(folder)));
    }

    /**
     * The folders that could be a group's or a student's. Such a folder is not named like a person, and has more programs
     * than there are problems, under names that few other folders use. One student may name programs so too, and so the
     * doubt needs a second sign: most folders are like it, the names are people's, or most students sent a loose file.
     */
    List<String> ambiguousFolders() {
        var uses = programs.keySet().stream()
                .flatMap(folder -> personalNames(folder).stream())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        var isGroup = isGroup();
        var crowded = programs.keySet().stream()
                .filter(folder -> !isGroup.test(folder) && !isOneSenders(folder))
                .filter(folder -> {
                    // Two groups may each have an Ana, but a name in many folders is the assignment's.
                    var rare = personalNames(folder).stream()
                            .map(name -> uses.getOrDefault(name, 0L))
                            .filter(count -> count <= 2)
                            .toList();
                    return rare.contains(1L) && (rare.size() > problems.count() || solvesAProblemTwice(folder));
                })
                .toList();
        boolean mostAreCrowded = uses.size() >= FEWEST_NAMES_TO_DOUBT && 2 * crowded.size() >= programs.size();
        long loose = programs.values().stream()
                .filter(paths -> paths.contains(List.<String>of()))
                .count();
        return crowded.stream()
                .filter(folder -> mostAreCrowded
                        || holdsOthersNames(folder)
                        || (2 * loose > programs.size() && !ArchiveNames.isArchive(folder)))
                .toList();
    }

    /** Whether a folder with no given name in its own name holds programs under two of them. */
    private boolean holdsOthersNames(String folder) {
        return GivenNames.firstIn(folder).isEmpty()
                && innerNames(folder).stream()
                                .flatMap(name -> GivenNames.firstIn(name).stream())
                                .distinct()
                                .count()
                        > 1;
    }

    private boolean isOneSenders(String folder) {
        var name = PlainFolderLayout.withoutZip(folder);
        return (FULL_NAME.matcher(name).matches() && !holdsPersonalFolders(folder) && !holdsOthersNames(folder))
                || ClassGroupNames.lastIn(name).isPresent()
                || isInRoster.test(name);
    }

    /** Whether there are more sub-folders with names of their own than problems, as if each were a student's. */
    private boolean holdsPersonalFolders(String folder) {
        return programsIn(folder).stream()
                        .filter(path -> path.size() > 1 && !problems.isAnonymous(path.get(0)))
                        .flatMap(path -> personalPart(path.get(0), folder).stream())
                        .distinct()
                        .count()
                > problems.count();
    }

    /** A team may be called {@code Grupo 3} too, but a team has only one program for each problem. */
    private boolean isMoreThanATeam(String folder) {
        return innerNames(folder).size() > problems.count() || solvesAProblemTwice(folder);
    }

    /** Whether the folder has programs for the same problem under two people's names. */
    private boolean solvesAProblemTwice(String folder) {
        var authors = new HashMap<Problem, Set<String>>();
        for (var path : programsIn(folder)) {
            var author = innerName(path).flatMap(name -> personalPart(name, folder));
            author.ifPresent(name -> problems.mentionedIn(String.join("/", path))
                    .forEach(problem -> authors.computeIfAbsent(problem, unseen -> new HashSet<>())
                            .add(name)));
        }
        return authors.values().stream().anyMatch(names -> names.size() > 1);
    }

    private boolean holdsListedPeople(String folder) {
        return innerNames(folder).stream()
                        .filter(isInRoster)
                        .flatMap(name -> personalPart(name, folder).stream())
                        .distinct()
                        .count()
                > 1;
    }

    private List<List<String>> programsIn(String folder) {
        return programs.getOrDefault(folder, List.of());
    }

    private Set<String> innerNames(String folder) {
        return programsIn(folder).stream()
                .flatMap(path -> innerName(path).stream())
                .collect(Collectors.toSet());
    }

    /** The part of a program's path that would name its student, if the folder is a group's. */
    private Optional<String> innerName(List<String> path) {
        return path.stream()
                .map(FileNameParts::stem)
                .filter(name -> !problems.isAnonymous(name))
                .findFirst();
    }

    private Set<String> personalNames(String folder) {
        return innerNames(folder).stream()
                .flatMap(name -> personalPart(name, folder).stream())
                .collect(Collectors.toSet());
    }

    /**
     * A name without the words of the assignment or of the folder. A long number may be a student's id, and is kept.
     */
    private Optional<String> personalPart(String name, String folder) {
        var folderWords = FoldedText.words(folder);
        return Optional.of(FileNameParts.wordsIn(name).stream()
                        .map(word -> FoldedText.joinedWords(word.group()))
                        .filter(word ->
                                word.matches("\\d{4,}") || !(assignment.contains(word) || folderWords.contains(word)))
                        .collect(Collectors.joining()))
                .filter(rest -> rest.length() > 1);
    }
}
