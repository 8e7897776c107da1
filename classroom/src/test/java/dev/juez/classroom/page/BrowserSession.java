package dev.juez.classroom.page;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The system's Chromium with one tab. It records errors, alerts and network requests, which no page may cause. */
final class BrowserSession implements AutoCloseable {
    private final List<String> complaints = new ArrayList<>();
    private final Playwright playwright;
    private final Page page;

    BrowserSession() {
        var program = Needs.program("chromium");
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        var flags = List.of(
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
                "--no-first-run");
        page = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(flags))
                .newPage(new Browser.NewPageOptions().setOffline(true));
        page.onPageError(complaints::add);
        // A breach of the page's policy is reported here.
        page.onConsoleMessage(message -> complaints.add(message.text()));
        page.onDialog(dialog -> {
            complaints.add("alert: " + dialog.message());
            dialog.dismiss();
        });
        page.onRequest(request -> {
            if (!request.isNavigationRequest() || !request.url().startsWith("file:")) {
                complaints.add("request: " + request.url());
            }
        });
    }

    Page open(Path file, int width) {
        page.setViewportSize(width, 800);
        page.navigate(file.toUri().toString());
        return page;
    }

    /** The errors, alerts and requests since the last call. */
    List<String> complaints() {
        var all = List.copyOf(complaints);
        complaints.clear();
        return all;
    }

    @Override
    public void close() {
        playwright.close();
    }
}
