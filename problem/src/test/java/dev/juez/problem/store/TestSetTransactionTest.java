package dev.juez.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Why;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestSetTransactionTest {
    private static final Why WHY = new Why("a \"reason\": {one},\nand \\ more\n", "la razón\u00A0# única");

    @TempDir
    Path root;

    private static TestSetDraft draft(String text, String... names) throws IOException {
        var draft = new TestSetDraft(1, OptionalLong.empty(), GeneratedManifest.CURRENT_RULES);
        for (var name : names) {
            draft.put("data/" + name, Content.of(text), "test", Optional.of(WHY));
        }
        return draft;
    }

    private void commit(TestSetDraft draft) throws IOException {
        var folder = new ProblemFolder(root);
        Files.createDirectories(root.resolve("generators"));
        try (var transaction = TestSetTransaction.open(folder)) {
            transaction.commit(
                    draft,
                    draft.differenceFrom(folder, new GeneratedFiles(folder)).changes());
        }
    }

    @Test
    void aFailureWhileStagingChangesNothing() throws IOException {
        commit(draft("old", "a", "b"));
        var next = draft("new", "a");
        var vanishing = Files.writeString(root.resolve("source"), "new");
        next.put("data/b", Content.of(vanishing), "test", Optional.empty());
        Files.delete(vanishing);

        assertThatThrownBy(() -> commit(next)).hasCauseInstanceOf(IOException.class);

        assertThat(root.resolve("data/a")).hasContent("old");
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("data", "generators");
    }

    @Test
    void aSwapCutShortIsFinishedByTheNextRunSparingWhatWasEditedMeanwhile() throws IOException {
        commit(draft("old", "a", "d", "e", "stale"));
        var blocker = Files.writeString(root.resolve("data/b"), "a file where a folder must go");
        var next = draft("new", "a", "b/c", "d", "e");
        assertThatThrownBy(() -> commit(next)).hasCauseInstanceOf(IOException.class);
        var folder = new ProblemFolder(root);
        assertThatThrownBy(folder::requireNoInterruptedUpdate).isInstanceOf(BadInputException.class);
        Files.delete(blocker);
        Files.writeString(root.resolve("data/e"), "mine");

        TestSetTransaction.open(folder).close();

        assertThat(Stream.of("a", "b/c", "d", "e").map(name -> TextFiles.read(root.resolve("data/" + name))))
                .containsExactly("new", "new", "new", "mine");
        assertThat(root.resolve("data/stale")).doesNotExist();
        assertThat(GeneratedManifest.read(folder.manifest())).isEqualTo(next.manifest());
        assertThat(folder.staging()).doesNotExist();
    }

    @Test
    void twoRunsAtOnceAreRefused() throws IOException {
        var first = TestSetTransaction.open(new ProblemFolder(root));
        try (first) {
            assertThatThrownBy(() -> TestSetTransaction.open(new ProblemFolder(root)))
                    .hasMessageContaining("another");
        }
    }

    @Test
    void aRecordCannotClaimFilesOutsideTheData() throws IOException {
        var file = Files.writeString(
                root.resolve("record"), draft("", "../problem.yaml").manifest().text());

        assertThatThrownBy(() -> GeneratedManifest.read(file)).hasMessageContaining("is not inside data/");
    }

    @Property(seed = "1", tries = 300)
    void cleaningDropsOnlyTheReturnsBeforeLineFeeds(
            @ForAll @Chars({'a', '\r', '\n'}) String first, @ForAll @Chars({'a', '\r', '\n'}) String second)
            throws IOException {
        Content inTwoWrites = out -> {
            Content.of(first).writeTo(out);
            Content.of(second).writeTo(out);
        };

        assertThat(new String(UnixLineEnds.convert(inTwoWrites).bytes(), UTF_8))
                .isEqualTo((first + second).replace("\r\n", "\n"));
    }
}
