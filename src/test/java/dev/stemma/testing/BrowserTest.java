package dev.stemma.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/**
 * Gives each test a browser's page, and fails it on a script error or a request to another host.
 */
public abstract class BrowserTest {
  private static Playwright playwright;
  private static Browser browser;

  protected Page page;
  private final List<String> complaints = new ArrayList<>();

  @BeforeAll
  static void launch() {
    playwright = Browsers.playwright();
    browser = Browsers.launch(playwright);
  }

  @AfterAll
  static void quit() {
    playwright.close();
  }

  @BeforeEach
  void open() {
    String home = PackagedStemma.ADDRESS.toString();
    page = browser.newPage(new Browser.NewPageOptions().setBaseURL(home));
    page.navigate(PackagedStemma.SERVER.link());
    page.onPageError(complaints::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            complaints.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.url().startsWith("http://127.0.0.1:")
              && !request.url().startsWith("data:")) {
            complaints.add("Requested " + request.url());
          }
        });
  }

  @AfterEach
  void close() {
    page.close();
    assertThat(complaints).isEmpty();
  }

  private static final String SERIOUS_VIOLATIONS =
      """
      async () => (await axe.run()).violations
        .filter(violation => ['serious', 'critical'].includes(violation.impact))
        .map(violation => violation.id + ': ' + violation.nodes[0].html)\
      """;

  /** What axe finds that would keep someone from using the page as it is now. */
  protected List<?> seriousViolations() {
    page.evaluate("() => {" + ClasspathResources.text("axe.min.js") + "\n}");
    return (List<?>) page.evaluate(SERIOUS_VIOLATIONS);
  }

  protected Locator link(String name) {
    return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name)).first();
  }

  protected Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /**
   * Waits for the drawing, and gives the names of those cards or the labels of those arrows that
   * match.
   */
  protected List<String> drawn(String selector) {
    page.locator("figure.graph[aria-busy=false]").waitFor();
    Object names =
        page.locator(".graph-sheet")
            .locator(selector)
            .evaluateAll("all => all.map(each => each.dataset.name)");
    return ((List<?>) names).stream().map(String::valueOf).toList();
  }

  protected Locator card(String name) {
    page.locator("figure.graph[aria-busy=false]").waitFor();
    return page.locator(".graph-sheet [data-card][data-name=" + Json.write(name) + "]");
  }
}
