package dev.juez.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A server on a folder that has the exercise {@code sum}, and a client that asks it about that exercise. */
final class ServedFolder implements AutoCloseable {
    static final String RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n";
    static final String WRONG = "a, b = map(int, input().split())\nprint(abs(a) + b)\n";
    private static final ObjectMapper JSON = new ObjectMapper();

    final Path root;
    final LocalServer server;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    ServedFolder(Path root) throws IOException {
        Needs.program("python3");
        this.root = root;
        if (!Files.exists(root)) {
            write("sum/1.in", "1 2\n");
            write("sum/1.ans", "3\n");
            write("sum/2.in", "-5 2\n");
            write("sum/2.ans", "-3\n");
        }
        server = new LocalServer(root, 0, JudgeOptions.defaults().withSandbox(Isolation.Policy.OFF), Locale.ENGLISH);
    }

    Path write(String name, String text) {
        AtomicFile.write(root.resolve(name), Content.of(text));
        return root.resolve(name);
    }

    String read(String name) {
        return TextFiles.read(root.resolve(name));
    }

    /** A zip of these names and texts, in turn. */
    static byte[] zip(String... namesAndTexts) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    /** The body is null for a GET, bytes, or a value for JSON. The query is names and values in turn. */
    HttpResponse<String> send(String path, Object body, String... query) throws Exception {
        var address = new StringBuilder(server.address() + path + "?");
        for (int i = 0; i < query.length; i += 2) {
            address.append(query[i])
                    .append('=')
                    .append(URLEncoder.encode(query[i + 1], UTF_8))
                    .append('&');
        }
        var request = HttpRequest.newBuilder(URI.create(address + "assignment=sum"));
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofByteArray(
                    body instanceof byte[] bytes ? bytes : JSON.writeValueAsBytes(body)));
        }
        return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    /** As {@link #send}, for a request that must succeed. */
    JsonNode call(String path, Object body, String... query) throws Exception {
        var response = send(path, body, query);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JSON.readTree(response.body());
    }

    void upload(String... namesAndTexts) throws Exception {
        call("api/upload", zip(namesAndTexts), "kind", "downloads", "name", "class.zip");
    }

    void grade() throws Exception {
        call("api/grade", Map.of());
        var job = awaitJob();
        assertThat(job.get("state").asText()).as(job.toString()).isEqualTo("DONE");
    }

    JsonNode awaitJob() throws Exception {
        for (int tries = 0; tries < 2400; tries++) {
            var job = call("api/job", null).get(0);
            if (!job.get("state").asText().equals("RUNNING")) {
                return job;
            }
            Thread.sleep(25);
        }
        throw new AssertionError("the job did not end");
    }

    /** Each student's total, by name. */
    Map<String, String> totals() throws Exception {
        var totals = new TreeMap<String, String>();
        call("api/grades", null)
                .get("students")
                .forEach(row ->
                        totals.put(row.get("name").asText(), row.get("total").asText()));
        return totals;
    }

    @Override
    public void close() {
        server.close();
    }
}
