package dev.juez.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.source.usage.UsageRequest;
import dev.juez.source.usage.UsedConstruct;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ParserProcessTest {
    @Test
    void theParserStartsAgainAfterACrash(@TempDir Path folder) throws IOException {
        try (var parser = new ParserProcess(folder)) {
            // A language with no grammar ends the child as a crash does.
            assertThatThrownBy(() -> parser.analyse(new UsageRequest("none", List.of(), Set.of(), true)))
                    .isInstanceOf(IOException.class);
            assertThat(parser.analyse(python("while 1: pass")).usages())
                    .containsExactly(new UsedConstruct(UsedConstruct.Kind.WHILE, "", "a.py", 1));
        }
    }

    @Test
    void aCancelledRequestsReplyIsNeverGivenToTheNext(@TempDir Path folder) throws IOException {
        try (var parser = new ParserProcess(folder)) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> parser.analyse(python("for x in y: pass")))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(parser.analyse(python("while 1: pass")).usages())
                    .containsExactly(new UsedConstruct(UsedConstruct.Kind.WHILE, "", "a.py", 1));
        }
    }

    private static UsageRequest python(String text) {
        return new UsageRequest("python", List.of(new UsageRequest.SourceText("a.py", text)), Set.of(), true);
    }
}
