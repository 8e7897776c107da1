package dev.juez.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequestGuardTest {
    @TempDir
    Path temporary;

    private ServedFolder served;

    @BeforeEach
    void start() throws IOException {
        served = new ServedFolder(temporary.resolve("course"));
    }

    @AfterEach
    void stop() {
        served.close();
    }

    private String firstLineFor(String request, String... headers) throws IOException {
        var address = served.server.address();
        try (var socket = new Socket(address.getHost(), address.getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
        }
    }

    @Test
    void onlyItsOwnPageIsServed() throws IOException {
        var address = served.server.address();
        var page = "GET " + address.getPath();
        var host = "Host: " + address.getAuthority();

        assertThat(address.getHost()).isEqualTo("127.0.0.1");
        assertThat(firstLineFor(page, host, "Origin: http://" + address.getAuthority()))
                .endsWith("200");
        assertThat(List.of(
                        firstLineFor("GET /", host),
                        firstLineFor("GET /" + "0".repeat(32) + "/api/assignments", host),
                        firstLineFor(page, "Host: other.test:" + address.getPort()),
                        firstLineFor(page, host, "Origin: http://other.test"),
                        firstLineFor("POST " + address.getPath() + "api/cancel", host, "Origin: null")))
                .allMatch(line -> line.endsWith("403"));
    }

    @Test
    void noPathLeavesTheExercise() throws Exception {
        var outside = Files.writeString(temporary.resolve("private.txt"), "private");
        Files.createSymbolicLink(served.root.resolve("sum/link"), temporary);
        served.write("letters/one.txt", "private");

        for (var path : List.of(
                "../private.txt",
                "sum/../../private.txt",
                outside.toString(),
                "sum/link/private.txt",
                "sum/link/new.txt",
                "letters/one.txt",
                "sum/.git/config")) {
            assertThat(served.send("api/file", null, "path", path).statusCode())
                    .as(path)
                    .isEqualTo(422);
            assertThat(served.send("api/file", Map.of("text", "x", "version", Content.sha256("")), "path", path)
                            .statusCode())
                    .isEqualTo(422);
            assertThat(served.send("api/delete-file", Map.of(), "path", path).statusCode())
                    .isEqualTo(422);
            assertThat(served.send("api/upload", new byte[1], "kind", "rosters", "name", path)
                            .statusCode())
                    .isEqualTo(422);
            assertThat(served.send("api/assignments", Map.of("name", path, "kind", "PROGRAM"))
                            .statusCode())
                    .isEqualTo(422);
        }
        assertThat(served.send("api/exercise", null, "assignment", "..").statusCode())
                .isEqualTo(422);
        assertThat(temporary.toFile().list()).containsExactlyInAnyOrder("course", "private.txt");
        assertThat(outside).hasContent("private");
    }

    @Test
    void anUploadPastItsLimitIsRefusedBeforeItIsRead() throws IOException {
        var address = served.server.address();

        assertThat(firstLineFor(
                        "POST " + address.getPath() + "api/upload?assignment=sum&kind=rosters&name=a.csv",
                        "Host: " + address.getAuthority(),
                        "Content-Length: " + (33 << 20),
                        "Expect: 100-continue"))
                .endsWith("422");
    }
}
