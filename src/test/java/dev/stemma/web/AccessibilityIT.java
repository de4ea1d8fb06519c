package dev.stemma.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page.EmulateMediaOptions;
import com.microsoft.playwright.options.ColorScheme;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Libraries;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of page, in both themes, at a desk's width and at a phone's. */
class AccessibilityIT extends BrowserTest {
  private static final String WITNESSES = "/snapshots/five-witnesses";
  private static final String BOATYARD = "/snapshots/boatyard-autumn";
  private static final List<String> PAGES =
      List.of(
          "/",
          "/rules",
          "/manual/README.md",
          "/manual/guides/audit-each-month.md",
          "/manual/reference/api.md",
          "/stores/boatyard",
          "/snapshots/botched-migration",
          "/snapshots/botched-migration/findings",
          WITNESSES + "/findings/f2c27bbf",
          WITNESSES + "/records",
          WITNESSES + "/record?kind=claim&id=pipe-welding",
          WITNESSES + "/record?kind=evaluation&id=panel-review",
          WITNESSES + "/record?kind=evidence&id=skills-profile",
          WITNESSES + "/impact?kind=evidence&id=site-visit-note",
          WITNESSES + "/double-counts?show=all",
          WITNESSES,
          WITNESSES + "/conclusions",
          WITNESSES + "/exposure",
          WITNESSES + "/breakdown?by=evaluator",
          BOATYARD + "/corrections",
          BOATYARD + "/findings",
          WITNESSES + "/what-if",
          WITNESSES + "/claims",
          WITNESSES + "/sources",
          WITNESSES + "/same-origins",
          "/snapshots/walking-reviews/pairs",
          "/snapshots/walking-reviews/pairs/list",
          "/snapshots/walking-reviews/pairs/joined",
          "/snapshots/walking-reviews/overlap?kind=overview&id=overview",
          "/snapshots/museum-guide",
          "/snapshots/museum-guide/record?kind=document&id=visiting.md",
          "/snapshots/moss-citations",
          "/snapshots/moss-citations/citations",
          "/snapshots/walking-reviews/retractions",
          "/snapshots/walking-reviews/edits",
          WITNESSES + "/what-if?kind=evidence&id=site-visit-note",
          WITNESSES + "/console?cypher=RETURN%201",
          WITNESSES + "/exports",
          "/snapshots/helpdesk-recall/record?kind=event&id=event:airline-desk/cello-in-cabin",
          "/snapshots/helpdesk-recall/record?kind=event&id=event:airline-desk/crew-roster",
          "/snapshots/garden-memory/record?kind=knowledge&id="
              + Libraries.reference("is it too late to prune in april?"),
          "/snapshots/bakery-wiki/record?kind=page&id=page:long-bake",
          "/snapshots/flood-forecast/record?kind=entity&id=https://example.org/flood/warning",
          "/snapshots/notekeeper-report/record?kind=report&id=report",
          "/snapshots/exercise-reviews/overlap?kind=overview&id=overview",
          BOATYARD + "/history",
          BOATYARD + "/legend?id=progress-digest",
          BOATYARD + "/diff",
          BOATYARD + "/record?kind=milestone&id=garboards-failed",
          BOATYARD + "/record?kind=achievement&id=dunlin-launched",
          BOATYARD + "/record?kind=concept&id=boatyard:clinker_planking");

  @ParameterizedTest
  @CsvSource({"LIGHT, 1280", "DARK, 390"})
  void noPageHasASeriousViolationOrRunsOffTheScreen(ColorScheme theme, int width) {
    page.emulateMedia(new EmulateMediaOptions().setColorScheme(theme));
    page.setViewportSize(width, 800);

    List<String> faults = new ArrayList<>();

    for (String address : PAGES) {
      assertThat(page.navigate(address).status()).as(address).isEqualTo(200);
      seriousViolations().forEach(violation -> faults.add(address + " " + violation));
      if ((Boolean) page.evaluate("document.documentElement.scrollWidth > innerWidth")) {
        faults.add(address + " is wider than the screen");
      }
    }

    assertThat(faults).isEmpty();
  }
}
