package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Parsing a broker's address. Nothing here connects. */
class BrokerTest {
    @ParameterizedTest
    @CsvSource({
        "amqp://juez:s3cret@localhost/juez, amqp://localhost:5672/juez",
        "amqp://juez:s3@cr/et@localhost:1234, amqp://localhost:1234",
        "amqps://localhost, amqps://localhost:5671"
    })
    void itIsShownWithoutItsUserOrPassword(String address, String shown) {
        assertThat(new Broker(address, Optional.empty())).hasToString(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://juez:s3cret@localhost/juez", "amqp://juez:s3cret@localhost:99999", "s3cret"})
    void aMalformedAddressIsRefusedWithoutEchoingIt(String address) {
        assertThatThrownBy(() -> new Broker(address, Optional.empty()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("must look like")
                .hasMessageNotContaining("s3cret");
    }

    @Test
    void aCertificateIsRefusedOnAnUnencryptedAddress() {
        assertThatThrownBy(() -> new Broker("amqp://localhost", Optional.of(Path.of("ca.pem"))))
                .hasMessageContaining("Write amqps://");
    }
}
