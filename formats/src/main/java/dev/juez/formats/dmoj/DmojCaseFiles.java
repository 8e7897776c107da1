package dev.juez.formats.dmoj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.Code;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.PackageZip;
import dev.juez.formats.reading.MissingCaseGenerator;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.settings.SettingValues;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The inputs and answers of a problem of DMOJ: in its folder, in its archive, or from its generator. */
final class DmojCaseFiles {
    private static final int TRAILER_BYTES = 20;

    private final PackageContents contents;
    private final MissingCaseGenerator missingCases;
    private final Optional<Path> archive;
    private final Map<Path, Path> tidied = new HashMap<>();
    private final Map<Code, Optional<Code>> generators = new HashMap<>();

    record Pair(Path input, Path answer) {}

    DmojCaseFiles(PackageContents contents, DmojNode top, MissingCaseGenerator missingCases) {
        this.contents = contents;
        this.missingCases = missingCases;
        archive = top.find("archive").map(name -> {
            var unpacked = contents.folder().temporary().newPath();
            PackageZip.unpack(contents.file(name.text(), name.place()), unpacked);
            return unpacked;
        });
    }

    /** The names of the archive's files. */
    List<String> archived() {
        return archive.stream()
                .flatMap(top -> FolderListing.beneath(top).stream()
                        .filter(Files::isRegularFile)
                        .map(file -> FolderListing.relative(top, file)))
                .toList();
    }

    Path file(YamlValue name) {
        return contents.firstFile(name.text())
                .or(() -> archive.flatMap(top -> PackageContents.find(top, name.text())))
                .orElseThrow(() -> PackageContents.missing(name.text(), name.place()));
    }

    Pair of(DmojNode entry, String name) {
        var input = named(entry, "in");
        var answer = named(entry, "out");
        var generator = entry.find("generator");
        if (generator.isPresent()
                && input.isPresent()
                && entry.find("generator_args").isPresent()) {
            throw entry.own().error(Message.of("formats", "dmoj.two-inputs"));
        }
        var made = generator
                .filter(any -> input.isEmpty() || answer.isEmpty())
                .map(given -> generate(given, entry, name, answer));
        return new Pair(
                stored(input.or(() -> made.map(Pair::input)), entry),
                stored(answer.or(() -> made.map(Pair::answer)), entry));
    }

    private Optional<Path> named(DmojNode entry, String key) {
        return entry.find(key).filter(value -> !value.text().isEmpty()).map(this::file);
    }

    /** Binary data is refused if juez, which reads every case as text, would change it. */
    private Path stored(Optional<Path> given, DmojNode entry) {
        var file = given.orElseGet(() -> contents.temporaryFile("empty", Content.of("")));
        var binary = entry.find("binary_data").filter(YamlValue::flag);
        if (binary.isEmpty()) {
            return tidied.computeIfAbsent(file, unseen -> contents.normalized(file, false));
        }
        try (var in = TestSet.Case.open(file)) {
            if (in.transferTo(OutputStream.nullOutputStream()) != Files.size(file)) {
                throw PackageContents.unsupported("binary_data", binary.get().place());
            }
            return file;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /**
     * Runs a generator, which prints the input on stdout and the answer on stderr. A prelude appends the answer and its
     * length to stdout, so that one file has both.
     */
    private Pair generate(YamlValue generator, DmojNode entry, String name, Optional<Path> answer) {
        var settings = Optional.of(generator).filter(YamlValue::isMap);
        var sources = settings.map(map -> map.get("source")).orElse(generator);
        var programs = new DmojPrograms(contents);
        var plain = programs.of(sources, settings.flatMap(map -> map.find("language")));
        var code =
                generators.computeIfAbsent(plain, unseen -> programs.prefixed(plain, "generator", settings, sources));
        var arguments = entry.find("generator_args").or(() -> settings.flatMap(map -> map.find("args")));
        if (code.isEmpty() && answer.isEmpty()) {
            throw PackageContents.unsupported("generator: " + plain.main(), sources.place());
        }
        var printed = missingCases.input(
                code.orElse(plain),
                arguments.map(SettingValues::texts).orElse(List.of()),
                entry.find("generator_in").map(this::file),
                name);
        return code.isEmpty() ? new Pair(printed, answer.orElseThrow()) : split(printed, sources);
    }

    private Pair split(Path both, YamlValue sources) {
        try {
            var bytes = Files.readAllBytes(both);
            Files.delete(both);
            int end = Math.max(0, bytes.length - TRAILER_BYTES);
            var length = new String(bytes, end, bytes.length - end, ISO_8859_1).strip();
            if (!length.matches("\\d{1,9}") || Integer.parseInt(length) > end) {
                throw PackageContents.unsupported("generator: _exit", sources.place());
            }
            int split = end - Integer.parseInt(length);
            return new Pair(
                    contents.temporaryFile("in", out -> out.write(bytes, 0, split)),
                    contents.temporaryFile("out", out -> out.write(bytes, split, end - split)));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }
}
