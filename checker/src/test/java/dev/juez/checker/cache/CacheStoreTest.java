package dev.juez.checker.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.disk.FolderTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CacheStoreTest {
    private static final int MIB = 1 << 20;

    @TempDir
    Path folder;

    private CacheStore store() {
        return CacheStore.open(folder.resolve("cache"), 4 * MIB);
    }

    private List<Path> entries() throws IOException {
        try (var listing = Files.list(folder.resolve("cache/entries"))) {
            return listing.filter(file -> !file.endsWith("tally")).toList();
        }
    }

    private Path build() throws IOException {
        var build = Files.createDirectories(folder.resolve("build/src/empty"))
                .getParent()
                .getParent();
        Files.writeString(build.resolve("src/a.h"), "int a;");
        assertThat(Files.writeString(build.resolve("program"), "binary")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        return build;
    }

    @Test
    void aFolderComesBackWithItsExecutablesUnderItsKeyAlone() throws IOException {
        store().save("key", build());
        var copy = Files.createDirectory(folder.resolve("copy"));

        assertThat(store().restore("other", copy)).isFalse();
        assertThat(store().restore("key", copy)).isTrue();
        assertThat(copy.resolve("program")).hasContent("binary").isExecutable();
        assertThat(copy.resolve("src/a.h")).hasContent("int a;");
        assertThat(copy.resolve("src/empty")).isEmptyDirectory();
    }

    @Test
    void anEntryCutOrChangedAtAnyByteIsAMissThatLeavesNothing() throws IOException {
        store().save("key", build());
        var entry = entries().get(0);
        var sound = Files.readAllBytes(entry);
        var copy = Files.createDirectory(folder.resolve("copy"));
        for (int at = 0; at < sound.length; at++) {
            var changed = sound.clone();
            changed[at] ^= (byte) (1 << at % 8);
            for (var damaged : List.of(changed, Arrays.copyOf(sound, at))) {
                Files.write(entry, damaged);
                assertThat(store().restore("key", copy)).as("byte %d", at).isFalse();
                assertThat(copy).isEmptyDirectory();
            }
        }
    }

    @Test
    void aJournalKeepsWhatCameBeforeTheDamageAndGrowsAgain() throws IOException {
        try (var resultLog = store().openLog("key")) {
            resultLog.append(new byte[] {1});
            resultLog.append(new byte[] {2, 2});
        }
        var entry = entries().get(0);
        Files.write(entry, Arrays.copyOf(Files.readAllBytes(entry), (int) Files.size(entry) - 1));

        try (var resultLog = store().openLog("key")) {
            assertThat(resultLog.records()).containsExactly(new byte[] {1});
            resultLog.append(new byte[] {3});
        }
        assertThat(store().openLog("key").records()).containsExactly(new byte[] {1}, new byte[] {3});
    }

    @Test
    void theEntriesUsedLongestAgoMakeRoom() throws IOException {
        store().write("favourite", new byte[MIB]);
        for (int i = 0; i < 10; i++) {
            store().write("entry " + i, new byte[MIB]);
            assertThat(store().read("favourite")).isPresent();
        }

        assertThat(store().read("entry 9")).isPresent();
        assertThat(store().has("entry 0")).isFalse();
        assertThat(entries().stream().mapToLong(file -> file.toFile().length()).sum())
                .isLessThan(4 * MIB);
    }

    @Test
    void gradersThatWriteAndEvictAtOnceReadOnlyWholeEntries() {
        IntStream.range(0, 200).parallel().forEach(turn -> {
            var bytes = new byte[MIB / 2];
            Arrays.fill(bytes, (byte) (turn % 12));
            store().read("entry " + turn % 12)
                    .ifPresent(found -> assertThat(Arrays.equals(found, bytes)).isTrue());
            store().write("entry " + turn % 12, bytes);
        });
        store().write("last", new byte[] {1});
        assertThat(store().read("last")).contains(new byte[] {1});
    }

    @Test
    void aCacheThatCannotBeMadeOrThatVanishesOnlyMisses() throws IOException {
        var vanished = store();
        FolderTrees.delete(folder.resolve("cache"));
        Files.writeString(folder.resolve("cache"), "a file");

        for (var store : List.of(vanished, store())) {
            store.write("key", new byte[] {1});
            try (var resultLog = store.openLog("log")) {
                resultLog.append(new byte[] {1});
                assertThat(resultLog.records()).isEmpty();
            }
            assertThat(store.read("key")).isEmpty();
            assertThat(store.isWritable()).isFalse();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerMayEnterIt() throws IOException {
        var entries = Files.createDirectories(folder.resolve("cache/entries"));
        Files.setPosixFilePermissions(entries, PosixFilePermissions.fromString("rwxrwxrwx"));

        assertThat(store().isWritable()).isTrue();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(entries)))
                .isEqualTo("rwx------");
    }
}
