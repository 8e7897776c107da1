package dev.juez.source.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialectDetectorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            python2 ~ python2 ~ #!/usr/bin/env python2
                    ~ python2 ~ print "x"
                    ~ python2 ~ for i in xrange(3): pass
                    ~         ~ print("usage: print x")  # not raw_input()
                    ~         ~ xrange = range; xrange(3)
            """)
    void python2IsGuessedOnlyWhereAsked(String declared, String guessed, String text, @TempDir Path folder)
            throws IOException {
        var file = Files.writeString(folder.resolve("a.py"), text);
        assertThat(DialectDetector.declaredIn(file, text).orElse(null)).isEqualTo(declared);
        assertThat(DialectDetector.usedIn(file, true).orElse(null)).isEqualTo(guessed);
    }
}
