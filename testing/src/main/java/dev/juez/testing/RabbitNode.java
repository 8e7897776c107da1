package dev.juez.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * A private RabbitMQ node on free loopback ports, set up as the manual recommends. It shares nothing with any other
 * node on the machine, and its processes end with this JVM, even if the JVM is killed.
 */
public final class RabbitNode implements AutoCloseable {
    /** Debian's own scripts. Those on the {@code PATH} would act on the system's node. */
    private static final Path SCRIPTS = Path.of("/usr/lib/rabbitmq/bin");

    /** The patterns of the names that the node's only user may configure, write and read. */
    public static final List<String> PERMISSIONS = List.of("^juez\\.", "^(juez\\.|amq\\.default$)", "^juez\\.");

    /** The line of the node's configuration that limits a message's size. */
    public static final String MESSAGE_LIMIT = "max_message_size = 8388608";

    /** The password of the node's only user, {@code juez}. */
    public static final String PASSWORD = "s3cret-of-the-lab";

    /** Runs a command in a process group of its own, and kills that group when its input closes. */
    private static final String KILL_ON_END_OF_INPUT =
            "(\"$@\" </dev/null; kill -KILL -$$) & read -r _; kill -KILL -$$";

    private final Path folder = Files.createTempDirectory("juez-rabbit-");
    private final List<Integer> ports = freePorts(5);
    private final Process portMapper;
    private Process server;

    /** Starts a node, and waits until it accepts connections. */
    public RabbitNode() throws IOException {
        run("openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=lab -addext subjectAltName=IP:127.0.0.1"
                + " -keyout key.pem -out broker.pem");
        Files.writeString(folder.resolve("plugins"), "[].\n");
        Files.writeString(folder.resolve("rabbitmq.conf"), configuration());
        Files.writeString(folder.resolve("definitions.json"), definitions());
        // Otherwise the node would start the port mapper as a daemon, which would outlive it.
        portMapper = startTiedToThisJvm("epmd");
        Await.until("epmd listens", () -> isListening(ports.get(2)));
        server = launch();
    }

    /** Skips the calling test on a machine where no node can be started. */
    public static void assumeInstalled() {
        Needs.that(Files.isExecutable(SCRIPTS.resolve("rabbitmq-server")), "RabbitMQ is not installed");
        Needs.programs("openssl", "setsid", "epmd");
    }

    private String configuration() {
        return String.join(
                "\n",
                "listeners.tcp.1 = 127.0.0.1:" + port(),
                "listeners.ssl.1 = 127.0.0.1:" + tlsPort(),
                "listeners.ssl.2 = 127.0.0.2:" + tlsPort(),
                "ssl_options.certfile = " + certificate(),
                "ssl_options.keyfile = " + folder.resolve("key.pem"),
                MESSAGE_LIMIT,
                "load_definitions = " + folder.resolve("definitions.json"),
                "");
    }

    private static String definitions() {
        var patterns =
                PERMISSIONS.stream().map(each -> each.replace("\\", "\\\\")).toList();
        return """
                {"vhosts": [{"name": "juez"}],
                 "users": [{"name": "juez", "password": "%s", "tags": []}],
                 "permissions": [{"user": "juez", "vhost": "juez", "configure": "%s", "write": "%s", "read": "%s"}]}
                """.formatted(PASSWORD, patterns.get(0), patterns.get(1), patterns.get(2));
    }

    private ProcessBuilder command(List<String> words) {
        var builder = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        var environment = builder.environment();
        environment.keySet().retainAll(Set.of("PATH"));
        environment.put("LANG", "C.UTF-8");
        environment.put("HOME", folder.toString());
        Map.of(
                        "CONFIG_FILE", "rabbitmq.conf",
                        "ADVANCED_CONFIG_FILE", "advanced.config",
                        "CONF_ENV_FILE", "rabbitmq-env.conf",
                        "MNESIA_BASE", "data",
                        "LOG_BASE", "logs",
                        "ENABLED_PLUGINS_FILE", "plugins")
                .forEach((name, file) ->
                        environment.put("RABBITMQ_" + name, folder.resolve(file).toString()));
        environment.put("RABBITMQ_NODENAME", "juez" + port() + "@localhost");
        environment.put("ERL_EPMD_ADDRESS", "127.0.0.1");
        environment.put("ERL_EPMD_PORT", ports.get(2).toString());
        environment.put("RABBITMQ_DIST_PORT", ports.get(3).toString());
        environment.put("RABBITMQ_CTL_DIST_PORT_MIN", ports.get(4).toString());
        environment.put("RABBITMQ_CTL_DIST_PORT_MAX", ports.get(4).toString());
        environment.put("RABBITMQ_SCHEDULER_BIND_TYPE", "u");
        environment.put("ERL_AFLAGS", "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}");
        return builder;
    }

    private Process startTiedToThisJvm(String program) throws IOException {
        return command(List.of("setsid", "sh", "-c", KILL_ON_END_OF_INPUT, "sh", program))
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("output").toFile()))
                .start();
    }

    private String run(String words) throws IOException {
        var process = command(List.of(words.split(" ", -1))).start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(words + ": " + output);
        }
        return output;
    }

    private Process launch() throws IOException {
        var process = startTiedToThisJvm(SCRIPTS.resolve("rabbitmq-server").toString());
        Await.until("RabbitMQ listens", () -> !process.isAlive() || (isListening(port()) && isListening(tlsPort())));
        if (!process.isAlive()) {
            throw new IOException(Files.readString(folder.resolve("output")));
        }
        return process;
    }

    /** Picks ports below the ephemeral range, so that no outgoing connection takes one while the node is down. */
    private static List<Integer> freePorts(int count) {
        return new Random()
                .ints(16_000, 25_000)
                .distinct()
                .filter(RabbitNode::isFree)
                .limit(count)
                .boxed()
                .toList();
    }

    private static boolean isFree(int port) {
        try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isListening(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    /** The plain AMQP port, on 127.0.0.1. */
    public int port() {
        return ports.get(0);
    }

    /** The TLS port, both on 127.0.0.1, which the certificate names, and on 127.0.0.2, which it does not. */
    public int tlsPort() {
        return ports.get(1);
    }

    /** The node's self-signed certificate. */
    public Path certificate() {
        return folder.resolve("broker.pem");
    }

    /** The plain AMQP address, in the form that {@code --broker} takes. */
    public String address() {
        return "amqp://juez:" + PASSWORD + "@127.0.0.1:" + port() + "/juez";
    }

    /** The names of all its queues. */
    public List<String> queues() throws IOException {
        return run(SCRIPTS.resolve("rabbitmqctl") + " list_queues --silent -p juez name")
                .lines()
                .toList();
    }

    /** Sets how long a new channel may hold a message unacknowledged, and has it checked twice in that time. */
    public void setConsumerTimeout(Duration timeout) throws IOException {
        run(SCRIPTS.resolve("rabbitmqctl")
                + " eval application:set_env(rabbit,consumer_timeout,%d),application:set_env(rabbit,channel_tick_interval,%d)."
                        .formatted(timeout.toMillis(), timeout.toMillis() / 2));
    }

    /** The CPU time that it has used since it last started. */
    public Duration cpu() {
        return server.descendants()
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Kills the node with no chance to shut down, as a power cut would. */
    public void kill() throws IOException {
        end(server);
    }

    /** Restarts a killed node with its old data. */
    public void restartIfKilled() throws IOException {
        if (!server.isAlive()) {
            server = launch();
        }
    }

    private static void end(Process tether) throws IOException {
        var all = tether.descendants().toList();
        tether.getOutputStream().close();
        tether.onExit().join();
        // A dead process has no command, even before it is reaped.
        Await.until(
                "the node's processes end",
                () -> all.stream().allMatch(each -> each.info().command().isEmpty()));
    }

    @Override
    public void close() throws IOException {
        end(server);
        end(portMapper);
        try (var files = Files.walk(folder)) {
            for (var file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
