package dev.juez.classroom.download;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.FileNames;
import dev.juez.classroom.layout.Piece;
import dev.juez.files.Content;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays each delivery's files in a folder of its own, as its author had them, and finds the programs there. */
final class Staging {
    private static final Pattern BY_PRODUCT = Pattern.compile(
            "(?is)(.*/)?([^./]*|\\..*|.*\\.(txt|md|in|out|ans|log|dat|csv|xml|json|ya?ml|toml|lock"
                    + "|properties|gradle|kts|mf|cmake|mk|sh|bat|html?|exe|pdb|ilk|dll|jar|class|o|obj|d|pyc|bak|swp|iml|cbp|depend|layout|dev|win|sln|vcxproj|filters|user|form|ctxt|bluej))"
                    + "|(.*/)?(bin|obj|out|build|target|dist|debug|release|x64|nbproject|[^/]*\\.(dSYM|xcodeproj))/.*|.*~");

    private final TemporaryFolder temporary;
    private final LanguageTable languages;
    private final int download;
    private final List<String> outerNames;
    private final Map<List<Object>, Path> batches = new LinkedHashMap<>();
    private final Map<List<Object>, String> folders = new HashMap<>();
    private final Map<Path, Laid> laid = new HashMap<>();
    private final List<Handin> handins = new ArrayList<>();

    private record Laid(Piece piece, Delivery delivery, boolean guessed) {}

    /** @param outerNames the download's own name, and its folder's */
    Staging(TemporaryFolder temporary, LanguageTable languages, int download, List<String> outerNames) {
        this.temporary = temporary;
        this.languages = languages;
        this.download = download;
        this.outerNames = outerNames;
    }

    void add(Piece piece, Delivery delivery) {
        var refusal = Optional.of(Reason.of("draft"))
                .filter(reason -> delivery.form() == Delivery.Form.DRAFT)
                .or(piece::refusal)
                .or(() -> isEmpty(piece, delivery) ? Optional.of(Reason.of("no-file")) : Optional.empty());
        if (refusal.isEmpty()) {
            try {
                lay(piece, delivery);
                return;
            } catch (IOException | IllegalArgumentException e) {
                if (e instanceof IOException failure
                        && requireNonNull(temporary.newPath().getParent())
                                        .toFile()
                                        .getUsableSpace()
                                < piece.file().toFile().length() + (1 << 20)) {
                    throw TemporaryFolder.noRoom(failure);
                }
                refusal = Optional.of(Reason.of("unreadable", piece.fileName()));
            }
        }
        handins.add(handin(Submission.of(piece.file()), new Laid(piece, delivery, false), refusal));
    }

    private static boolean isEmpty(Piece piece, Delivery delivery) {
        return delivery.form() == Delivery.Form.RECEIPT || Files.isDirectory(piece.file());
    }

    private void lay(Piece piece, Delivery delivery) throws IOException {
        // Loose files lie apart from the students' folders, so that none can include a file from one.
        boolean loose = delivery.form() == Delivery.Form.LOOSE;
        var batch = batches.computeIfAbsent(List.of(delivery.batch(), loose), unseen -> temporary.newPath());
        var plainly = Disguise.seeThrough(piece, delivery, languages);
        // A guess lies apart, or a note that quotes some code would be compiled into the program beside it.
        var owner = List.<Object>of(
                delivery.sender(),
                delivery.groupIn(piece.name()).orElse(""),
                delivery.label(),
                delivery.attempt(),
                plainly.guessed() || delivery.form() == Delivery.Form.ALONE ? piece.name() : "");
        var home = loose ? batch : batch.resolve(folders.computeIfAbsent(owner, unseen -> "#" + folders.size()));
        var target = PathNames.resolve(home, plainly.path());
        if (!target.startsWith(home) || target.equals(home)) {
            throw new IllegalArgumentException(plainly.path());
        }
        for (int copy = 2; Files.exists(target); copy++) {
            target = PathNames.resolve(home, plainly.path().replaceFirst("(\\.[^./]*)?$", "_" + copy + "$1"));
        }
        Files.createDirectories(requireNonNull(target.getParent()));
        try (var out = Files.newOutputStream(target)) {
            plainly.text().map(Content::of).orElse(Content.of(piece.file())).writeTo(out);
        }
        laid.put(target, new Laid(piece, delivery, plainly.guessed()));
    }

    /** In the order of their names. */
    List<Handin> handins() {
        var all = new ArrayList<>(handins);
        for (var batch : batches.values()) {
            for (var submission : Files.exists(batch) ? Submission.findIn(batch, languages) : List.<Submission>of()) {
                Optional.ofNullable(laid.get(submission.path()))
                        .ifPresent(origin -> all.add(handin(submission, origin, Optional.empty())));
            }
        }
        all.sort(Comparator.comparing(Handin::name, NaturalOrder::compare));
        return all;
    }

    private Handin handin(Submission submission, Laid origin, Optional<Reason> refusal) {
        var delivery = origin.delivery();
        // Canvas's suma-2 may be a second upload of suma, or the problem suma2: the samples will tell.
        var stems = Stream.of(delivery.inner(), Disguise.unnumbered(delivery))
                .distinct()
                .map(FileNames::stem)
                .collect(Collectors.joining(" "));
        var names = new ArrayList<>(List.of((delivery.batch() + delivery.label() + "/" + stems).split("/", -1)));
        Collections.reverse(names);
        names.addAll(outerNames);
        var batch = new Handin.Batch(download, outerNames.stream().findFirst().orElse(""), delivery.batch());
        return new Handin(
                submission,
                origin.piece().name(),
                delivery,
                batch,
                names,
                nature(submission, origin, refusal),
                refusal);
    }

    private Handin.Nature nature(Submission submission, Laid origin, Optional<Reason> refusal) {
        if (refusal.isEmpty() && languages.isSource(PathNames.of(submission.path()))) {
            return origin.guessed() ? Handin.Nature.GUESSED : Handin.Nature.SOURCE;
        }
        var delivery = origin.delivery();
        if (delivery.form() == Delivery.Form.DRAFT) {
            return Handin.Nature.BY_PRODUCT;
        }
        boolean suspect = refusal.map(Reason::code)
                        .filter(code -> code.matches("link|bad-path"))
                        .isPresent()
                || languages.isSource(delivery.inner());
        boolean byProduct = isEmpty(origin.piece(), delivery)
                || languages.isCode(delivery.inner())
                || BY_PRODUCT.matcher(delivery.inner()).matches();
        return !suspect && byProduct && delivery.form() != Delivery.Form.LOOSE
                ? Handin.Nature.BY_PRODUCT
                : Handin.Nature.OTHER;
    }
}
