package dev.stemma.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;

/** Takes the README's picture. {@code scripts/screenshot} starts it. */
public final class Screenshot {
  private Screenshot() {}

  public static void main(String... args) {
    try (Playwright playwright = Browsers.playwright()) {
      Page page =
          Browsers.launch(playwright)
              .newPage(
                  new Browser.NewPageOptions()
                      .setViewportSize(1280, 820)
                      .setDeviceScaleFactor(1.5));
      page.navigate(PackagedStemma.SERVER.link());
      page.navigate(
          PackagedStemma.ADDRESS + "snapshots/five-witnesses/record?kind=claim&id=pipe-welding");
      page.locator("figure.graph[aria-busy=false]").waitFor();
      page.screenshot(
          new Page.ScreenshotOptions()
              .setClip(0, 98, 1280, 715)
              .setPath(Path.of("docs/shared-origins.png")));
    }
    System.exit(0);
  }
}
