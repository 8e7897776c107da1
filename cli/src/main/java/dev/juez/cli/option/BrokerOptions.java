package dev.juez.cli.option;

import dev.juez.cli.terminal.Console;
import dev.juez.cluster.Broker;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --broker} and {@code --broker-ca}: the RabbitMQ broker through which grading is shared. */
public final class BrokerOptions {
    @Option(names = "--broker", paramLabel = "amqp://…", descriptionKey = "option.broker")
    @Nullable
    String address;

    @Option(names = "--broker-ca", paramLabel = "${bundle:label.file}", descriptionKey = "option.broker-ca")
    @Nullable
    Path authority;

    /** The broker that the options name, or else the one that the environment names; empty if neither does. */
    public Optional<Broker> read(Console console) {
        var environment = console.environment();
        var trusted = Optional.ofNullable(authority)
                .or(() -> Optional.ofNullable(environment.get("JUEZ_BROKER_CA"))
                        .filter(name -> !name.isBlank())
                        .map(Path::of));
        var given = address != null ? address : environment.getOrDefault("JUEZ_BROKER", "");
        return address == null && given.isBlank() ? Optional.empty() : Optional.of(new Broker(given, trusted));
    }
}
