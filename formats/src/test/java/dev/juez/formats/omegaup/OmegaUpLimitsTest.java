package dev.juez.formats.omegaup;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.Content;
import dev.juez.formats.export.PackageFiles;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OmegaUpLimitsTest {
    private final PackageFiles packageFiles = new PackageFiles();

    private void fillUpTo(int cases, Content each) {
        IntStream.range(0, cases).forEach(number -> packageFiles.put("cases/" + number + ".in", each));
    }

    @Test
    void theFilesMustUnpackToUnder200MiB() {
        var mebibyte = Content.of(new byte[1 << 20]);
        fillUpTo(199, mebibyte);
        assertThatCode(() -> OmegaUpLimits.require(packageFiles)).doesNotThrowAnyException();

        fillUpTo(200, mebibyte);
        assertThatThrownBy(() -> OmegaUpLimits.require(packageFiles)).hasMessageContaining("200 MiB");
    }

    @Test
    void foldersAndTheServersOwnFilesCountTowardsTheTenThousand() {
        fillUpTo(9998, Content.of(""));
        assertThatCode(() -> OmegaUpLimits.require(packageFiles)).doesNotThrowAnyException();

        fillUpTo(9999, Content.of(""));
        assertThatThrownBy(() -> OmegaUpLimits.require(packageFiles)).hasMessageContaining("10001 files");
    }
}
