package dev.juez.classroom.download;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.Submission;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.Download;
import dev.juez.classroom.layout.FileNames;
import dev.juez.classroom.layout.Layout;
import dev.juez.classroom.layout.Mentions;
import dev.juez.classroom.layout.Piece;
import dev.juez.classroom.layout.Plain;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.zip.ZipReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers all that there is to grade in the teacher's files, folders and zips. */
public final class Intake {
    private final TemporaryFolder temporary;
    private final LanguageTable languages;
    private final Mentions problems;
    private final Optional<Layout> pattern;
    private final Predicate<String> isInRoster;
    private final Set<String> layouts = new LinkedHashSet<>();
    private final Set<Path> seen = new HashSet<>();
    private final List<Handin> handins = new ArrayList<>();
    private final List<String> longNames = new ArrayList<>();
    private int downloads;

    public Intake(
            TemporaryFolder temporary,
            LanguageTable languages,
            Mentions problems,
            Optional<Layout> pattern,
            Predicate<String> isInRoster) {
        this.temporary = temporary;
        this.languages = languages;
        this.problems = problems;
        this.pattern = pattern;
        this.isInRoster = isInRoster;
    }

    /** Takes in one of her arguments, once. */
    public void add(Path path) {
        if (!seen.add(PathNames.absolute(path))) {
            return;
        }
        if (!Files.exists(path)) {
            throw BadInputException.of(path, new NoSuchFileException(path.toString()));
        }
        boolean isFolder = Files.isDirectory(path);
        boolean isDownload = isFolder ? !Submission.holdsExamples(path) : ZipReader.isNamed(PathNames.of(path));
        var found = isDownload ? download(path) : isFolder ? examples(path) : file(path);
        if (found.isEmpty()) {
            throw new BadInputException(Place.of(path), Message.of("classroom", "download.nothing"));
        }
        for (var each : found) {
            handins.add(each);
            longNames.add(isFolder || isDownload ? path + "/" + each.name() : path.toString());
        }
    }

    /** Those that would share a name are told apart by the path that led to them. */
    public List<Handin> handins() {
        var counts = handins.stream().collect(Collectors.groupingBy(Handin::name, Collectors.counting()));
        var paths = new HashSet<Path>();
        var named = new ArrayList<Handin>();
        for (int i = 0; i < handins.size(); i++) {
            var each = handins.get(i);
            if (each.refusal().isPresent()
                    || paths.add(PathNames.absolute(each.submission().path()))) {
                named.add(counts.getOrDefault(each.name(), 0L) > 1 ? each.named(longNames.get(i)) : each);
            }
        }
        return named;
    }

    /** The layouts that were met, as the report names them. */
    public List<String> layouts() {
        return List.copyOf(layouts);
    }

    /** Whether a folder or a zip of students' work was among the arguments. */
    public boolean hasDownload() {
        return downloads > 0;
    }

    /** A problem's own submissions stay where they are, which is how they are known to be its own. */
    private List<Handin> examples(Path folder) {
        layouts.add("examples");
        return Submission.findIn(folder, languages).stream()
                .map(found -> inPlace(found, Plain.example(found)))
                .toList();
    }

    /** It stays where it is, among the files that it may include, unless it has to be renamed. */
    private List<Handin> file(Path file) {
        var piece = new Piece(PathNames.of(file), file, Optional.empty());
        var delivery =
                pattern.flatMap(layout -> layout.read(piece)).orElseGet(() -> Plain.loose(piece.name(), "", problems));
        layouts.add(delivery.form() == Delivery.Form.LOOSE ? "loose" : "pattern");
        if (!piece.name().matches("(?is).*\\.txt")) {
            return List.of(inPlace(Submission.findIn(file, languages).get(0), delivery));
        }
        var staging =
                new Staging(temporary, languages, 0, namesFrom(file).skip(1).toList());
        staging.add(piece, delivery);
        return staging.handins();
    }

    private Handin inPlace(Submission submission, Delivery delivery) {
        var path = submission.path();
        var names = Stream.concat(
                        Stream.of(FileNames.stem(PathNames.of(path))),
                        namesFrom(path).skip(1))
                .toList();
        var nature = Files.isDirectory(path) || languages.isSource(PathNames.of(path))
                ? Handin.Nature.SOURCE
                : Handin.Nature.OTHER;
        return new Handin(
                submission, submission.name(), delivery, new Handin.Batch(0, "", ""), names, nature, Optional.empty());
    }

    private List<Handin> download(Path path) {
        var download = new Unpacker(temporary).read(path);
        var system = pattern.or(() -> Layout.of(download, problems));
        var staging = new Staging(
                temporary, languages, ++downloads, namesFrom(path).limit(2).toList());
        var others = new ArrayList<Piece>();
        for (var piece : download.pieces()) {
            if (system.filter(layout -> layout.ignores(piece)).isEmpty()) {
                system.flatMap(layout -> layout.read(piece))
                        .ifPresentOrElse(delivery -> staging.add(piece, delivery), () -> others.add(piece));
            }
        }
        if (pattern.isPresent()
                && !others.isEmpty()
                && others.size() == download.pieces().size()) {
            throw new BadInputException(
                    Place.of(path),
                    Message.of(
                            "classroom", "pattern.fits-nothing", others.get(0).name()));
        }
        var plain = new Plain(
                new Download(download.name(), others, Set.of()),
                problems,
                system.isEmpty(),
                piece -> piece.refusal().isEmpty() && languages.startsProgram(piece.file(), piece.fileName()),
                isInRoster);
        boolean hasFolders = false;
        for (var piece : others) {
            var delivery = plain.read(piece);
            boolean loose = delivery.form() == Delivery.Form.LOOSE;
            hasFolders |= !loose;
            if (!loose || !Plain.isList(piece.fileName())) {
                staging.add(piece, delivery);
            }
        }
        layouts.add(system.map(Layout::name).orElse(hasFolders ? "folders" : "loose"));
        return staging.handins();
    }

    /** The path's own name, and then its folders' outwards. */
    private static Stream<String> namesFrom(Path path) {
        return Stream.iterate(
                        PathNames.absolute(path),
                        each -> each.getParent() != null,
                        each -> requireNonNull(each.getParent()))
                .map(PathNames::of);
    }
}
