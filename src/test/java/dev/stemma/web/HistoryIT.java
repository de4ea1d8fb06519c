package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.stemma.testing.BrowserTest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HistoryIT extends BrowserTest {
  @Test
  void theTimelineShowsWhenThingsHappenedAndWhenTheyWereRecorded() {
    page.navigate("/snapshots/boatyard-spring");
    link("History").click();

    assertThat(page.locator(".timeline > li")).hasCount(7);
    assertThat(page.locator(".timeline > li").first())
        .containsText(
            Pattern.compile(
                "Happened 8 Apr 2024.*Recorded 29 Dec 2024.*days later", Pattern.DOTALL));
  }

  @Test
  void aLegendStandsInItsOwnOrderBesideWhatItCitesAndLeavesOut() {
    page.navigate("/snapshots/boatyard-spring/history");
    link("The planks I made twice").click();

    assertThat(page.locator("section:has(.quoted) h2"))
        .hasText(
            new String[] {
              "Across the creek", "Water on the shed floor", "Why I stayed", "Nine strakes a side"
            });
    assertThat(page.locator("section:has(.quoted) .card")).hasCount(4);
    assertThat(page.locator("section:has(h2:text('What it leaves out')) .card")).hasCount(3);

    link("A year of steady progress").click();
    link("Lineage and shared origins").click();
    assertThat(drawn(".record"))
        .contains("trusted-with-repairs", "dunlin-planked", "video:launch-day");
    assertThat(page.locator(".group").first()).containsText("trusted-with-repairs");
  }

  @Test
  void aStoreLeadsToTheDiffThatShowsTheRewrite() {
    page.navigate("/stores/boatyard");
    link("2 added, 0 removed, 1 changed").click();

    assertThat(page.locator("del").filter(new Locator.FilterOptions().setHasText("failure")))
        .isVisible();
    assertThat(page.getByText("Fingerprint of records.json")).hasCount(2);

    link("1 new or gone").click();
    link("garboard-soak-test has other content").click();
    assertThat(page.locator("ins")).containsText(new String[] {"success"});
  }
}
