package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.stemma.testing.Draft.evidence;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.LoadState;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Draft;
import dev.stemma.testing.LaunchedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * One snapshot through triage, a new version, a correction and a subject's report, with a restart
 * in between.
 */
class MonthlyAuditIT extends BrowserTest {
  private void upload(String name, Draft... changing) {
    String file =
        Draft.file(
            ArrayUtils.addAll(
                changing,
                evidence("b").from("gone"),
                evidence("c").from("gone"),
                evidence("his").about("bo-berg").from("his")));
    page.locator("input[name=file]")
        .setInputFiles(new FilePayload(name + ".json", "application/json", file.getBytes(UTF_8)));
    button("Import").click();
    assertThat(page.locator("h1"))
        .hasText(name, new LocatorAssertions.HasTextOptions().setTimeout(120_000));
  }

  @Test
  void workSurvivesFromMonthToMonth(@TempDir Path data) throws IOException {
    try (var server = new LaunchedServer(data, LaunchedServer.USUAL_OPTIONS, "serve")) {
      page.navigate(server.link());
      upload("May", evidence("a").from("gone").with("summary", "Failed."));
      link("Findings").click();
      link("3 findings, all from gone").click();
      button("Filter").click();
      page.getByLabel("All 3 that match").check();
      page.getByLabel("Select finding 2").uncheck();
      page.getByLabel("Your name").fill("Kim");
      page.getByLabel("Reason").fill("The archive is lost.");
      button("Accept").click();
      assertThat(page.locator(".decided")).containsText("2 of 4 decided");
      page.getByLabel("All 3 that match").check();
      page.getByLabel("Your name").fill("Kim");
      page.getByLabel("Reason").fill("The archive is lost.");
      button("Accept").click();
      assertThat(page.locator(".decided")).containsText("3 of 4 decided");

      link("All groups").click();
      assertThat(page.getByLabel("Your name")).hasValue("Kim");
      assertThat(page.getByLabel("Reason")).isEmpty();
      Stream.of("j", "j", "j", "j", "c").forEach(page.keyboard()::press);
      page.keyboard().type("His own source.");
      page.keyboard().press("Enter");
      assertThat(page.locator(".decided")).containsText("4 of 4 decided");
      Assertions.assertThat(seriousViolations()).isEmpty();
      // A page that is still loading when its server stops reports an error.
      page.waitForLoadState(LoadState.NETWORKIDLE);
    }
    try (var server = new LaunchedServer(data, LaunchedServer.USUAL_OPTIONS, "serve")) {
      page.navigate(server.address().resolve("/snapshots/May").toString());
      assertThat(page.locator("main")).containsText("also deletes 4 marks");
      link("Import a new version").click();
      upload("June", evidence("a").from("gone").with("summary", "Passed."));
      link("Findings").click();
      assertThat(page.locator(".decided")).containsText("3 of 5 decided");
      page.getByLabel("Your name").fill("Kim");
      button("Renew").click();
      assertThat(page.locator(".decided")).containsText("4 of 5 decided");

      link("has other content").click();
      page.waitForURL("**/findings/*");
      page.getByText("This change is right").click();
      assertThat(page.locator("details[open]").getByLabel("Your name")).hasValue("Kim");
      page.locator("details[open]").getByLabel("Reason").fill("It was misread.");
      button("Accept as a correction").click();
      assertThat(page.locator("main")).containsText("Accepted as a correction");
      page.locator("a.store").click();
      assertThat(page.locator("main"))
          .containsText(
              Pattern.compile("2 new findings.*0 still open.*Corrections.*Failed", Pattern.DOTALL));
      Assertions.assertThat(seriousViolations()).isEmpty();

      link("June").click();
      link("Export").click();
      page.locator("input[name=subject]").fill("ida");
      page.getByLabel("Include the auditors' reasons").check();
      Assertions.assertThat(
              Files.readString(
                  page.waitForDownload(() -> button("Download their report").click()).path()))
          .contains("Audit of ida", "The archive is lost.", "It was misread.")
          .doesNotContain("bo-berg", "His own source.", "June.json");

      page.locator("a.store").click();
      page.getByText("Withdraw", new Page.GetByTextOptions().setExact(true)).click();
      page.getByLabel("Reason").fill("It was tampered with.");
      button("Withdraw the correction").click();
      assertThat(page.locator("main"))
          .containsText(Pattern.compile("1 still open.*It was tampered with", Pattern.DOTALL));
      page.waitForLoadState(LoadState.NETWORKIDLE);
    }
  }
}
