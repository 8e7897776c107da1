package dev.juez.checker.build;

import dev.juez.files.path.PathNames;
import dev.juez.source.language.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;

/** The kind of a file that has no language's extension, judging by its first bytes. */
enum FileSignature {
    /** A text that starts with {@code #!}. */
    SCRIPT,
    /** An executable for this system and processor. */
    NATIVE,
    /** An executable for another system or processor. */
    FOREIGN,
    DOCUMENT,
    ARCHIVE,
    OTHER;

    private static final int HEAD_BYTES = 20;
    private static final int ELF_TYPE = 16;
    private static final int ELF_MACHINE = 18;
    private static final Map<String, Set<Integer>> ELF_MACHINES =
            Map.of("amd64", Set.of(3, 62), "aarch64", Set.of(183));

    static FileSignature of(Path file) throws IOException {
        byte[] head;
        try (var in = Files.newInputStream(file)) {
            head = Arrays.copyOf(in.readNBytes(HEAD_BYTES), HEAD_BYTES);
        }
        var magic = HexFormat.of().formatHex(head);
        var extension = PathNames.extension(file);
        var platform = OperatingSystem.current();
        if (magic.matches("(efbbbf)?2321.*")) {
            return platform == OperatingSystem.WINDOWS ? FOREIGN : SCRIPT;
        }
        if (magic.startsWith("7f454c46") && (head[ELF_TYPE] == 2 || head[ELF_TYPE] == 3)) {
            var machines = ELF_MACHINES.get(System.getProperty("os.arch"));
            boolean fits = machines == null || machines.contains(head[ELF_MACHINE] & 0xFF);
            return platform == OperatingSystem.LINUX && fits ? NATIVE : FOREIGN;
        }
        // A universal binary of macOS starts as a class file does.
        if (magic.matches("(cffaedfe|cafebabe000000).*") && !extension.equals("class")) {
            return platform == OperatingSystem.MAC ? NATIVE : FOREIGN;
        }
        if (magic.startsWith("4d5a")) {
            return platform == OperatingSystem.WINDOWS ? NATIVE : FOREIGN;
        }
        if (magic.startsWith("25504446") || extension.matches("pdf|docx?|odt|rtf|pages|png|jpe?g|heic")) {
            return DOCUMENT;
        }
        return extension.matches("zip|rar|7z|tar|t?gz") ? ARCHIVE : OTHER;
    }
}
