package dev.juez.web.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.juez.web.server.ServedFolder.RIGHT;
import static dev.juez.web.server.ServedFolder.WRONG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher's week in Chromium, in Spanish, from an empty folder to the files that she uploads. */
@Tag("slow")
class TeacherPageTest {
    private static final int PATIENCE_MILLISECONDS = 60_000;
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private final List<String> complaints = new ArrayList<>();
    private Page page;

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

    @Test
    void fromNothingToUploadedGrades() throws Exception {
        var chromium = Needs.program("chromium");
        try (var playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            page = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium)
                            .setArgs(List.of(
                                    "--disable-background-networking", "--disable-component-update", "--no-first-run")))
                    .newPage();
            page.setDefaultTimeout(PATIENCE_MILLISECONDS);
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLISECONDS);
            page.onPageError(complaints::add);
            page.onDialog(dialog -> {
                complaints.add(dialog.message());
                dialog.dismiss();
            });
            page.onRequest(request -> {
                if (!request.url()
                        .replace("blob:", "")
                        .startsWith("http://" + served.server.address().getAuthority())) {
                    complaints.add(request.url());
                }
            });
            page.navigate(served.server.address() + "?lang=es");

            writeTheExercise();
            gradeTheClass();
            reviewWithTheKeyboard();
            downloadTheGrades();
            closeATabWhileTyping();

            assertThat(page.locator("#alert")).isEmpty();
            assertThat(complaints).isEmpty();
        }
    }

    private Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    private void follow(String link) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link))
                .first()
                .click();
    }

    private void edit(String link, String path, String text) {
        follow(link);
        page.getByLabel(path).fill(text);
    }

    private void writeTheExercise() {
        page.getByLabel("Nombre").fill("suma");
        button("Crear").click();
        edit("Entrada y sus límites", "suma/generators/input.spec", "a: -9..9\nb: -9..\n");
        assertThat(page.locator(".numbers mark")).hasText("2");
        assertThat(page.locator(".fault").first()).containsText("input.spec:2");
        edit("Entrada y sus límites", "suma/generators/input.spec", "a: -9..9, b: -9..9\n");
        edit("Solución correcta", "suma/submissions/accepted/solucion.py", RIGHT);
        edit("Comparación y puntos", "suma/generators/tests.yaml", "count: 12\ncompare: lenient\n");
        edit("1.in", "suma/data/sample/1.in", "1 2\n");
        edit("1.ans", "suma/data/sample/1.ans", "3\n");
        button("Generar los casos").click();
        assertThat(page.locator("#job .outcome")).containsText("12 casos secretos");
        assertThat(page.locator("table.cases tbody tr")).hasCount(13);
    }

    private void gradeTheClass() throws IOException {
        follow("2. Grupo");
        var download =
                ServedFolder.zip("Ana Ruiz.py", "# " + MARKUP + "\n" + RIGHT, "Beto Gil.py", WRONG, "final.py", RIGHT);
        page.locator("[name=downloads]").setInputFiles(new FilePayload("entregas.zip", "application/zip", download));
        assertThat(page.locator(".uploads li")).hasCount(1);
        page.locator("[name=rosters]")
                .setInputFiles(new FilePayload(
                        "lista.csv", "text/csv", "Nombre,Nota\nAna Ruiz,\nBeto Gil,\nEva Paz,\n".getBytes(UTF_8)));
        assertThat(page.locator(".uploads li")).hasCount(2);
        button("Calificar").click();
        button("Indicar de quién es").click();
        page.getByLabel("Estudiante").selectOption("Eva Paz");
        button("Guardar").click();
        button("Volver a calificar").click();
        assertThat(page.locator("main")).containsText("No hay nada que debas decidir");
    }

    private void reviewWithTheKeyboard() {
        follow("Revisar los programas");
        assertThat(page.locator(".line").first()).containsText(MARKUP);
        page.getByLabel("Puntos").fill("-10");
        page.getByLabel("Nuevo comentario").fill("Usa nombres claros");
        page.keyboard().press("Enter");
        assertThat(page.locator(".score")).hasText("90 / 100");
        List.of("ArrowDown", "ArrowDown", "Enter").forEach(page.keyboard()::press);
        page.keyboard().type("¿Qué es a?");
        List.of("Escape", "j", "j").forEach(page.keyboard()::press);
        assertThat(page.locator(".program h2")).containsText("Eva Paz");
        List.of("1", "a").forEach(page.keyboard()::press);
        page.keyboard().type("-30%");
        List.of("Enter", "c").forEach(page.keyboard()::press);
        page.keyboard().type(MARKUP);
        List.of("Escape", "k", "k").forEach(page.keyboard()::press);
        assertThat(page.locator(".line textarea")).hasValue("¿Qué es a?");
        assertThat(served.read("grading/suma/rules.yaml")).contains("rúbrica:", ".py:2\": \"¿Qué es a?\"", MARKUP);
    }

    private void closeATabWhileTyping() {
        var tab = page.context().browser().newContext().newPage();
        tab.onDialog(Dialog::accept);
        tab.navigate(served.server.address() + "#assignment=suma&tab=review");
        tab.locator("[name=adjust]").pressSequentially("+3");
        tab.close(new Page.CloseOptions().setRunBeforeUnload(true));

        page.waitForCondition(() -> served.read("grading/suma/rules.yaml").contains("+3"));
    }

    private void downloadTheGrades() throws IOException {
        follow("5. Calificaciones");
        page.getByLabel("Calificación máxima").fill("10");
        page.getByLabel("Puntos").first().fill("-20");
        page.keyboard().press("Tab");
        assertThat(page.locator("table.grades tbody tr").last()).containsText("Eva Paz 550");

        page.getByLabel("Columna").fill("Nota");
        var sheet = page.waitForDownload(
                () -> button("lista.csv con las calificaciones").click());
        var feedback = page.waitForDownload(
                () -> button("Comentarios para estudiantes").click());

        assertThat(Files.readString(sheet.path())).contains("Ana Ruiz,8", "Eva Paz,5");
        try (var zip = new ZipFile(feedback.path().toFile())) {
            assertThat(zip.size()).isEqualTo(3);
        }
        follow("Informe");
        assertThat(page.frameLocator("iframe").locator("body")).containsText("Beto Gil");
    }
}
