package dev.stemma.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;

/**
 * The browser that {@code scripts/find-browser} found or fetched. Without one, this fails: it never
 * skips.
 */
public final class Browsers {
  private static final String PATH = System.getenv().getOrDefault("STEMMA_BROWSER", "");

  private Browsers() {}

  public static Playwright playwright() {
    return Playwright.create(
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }

  public static boolean isFirefox() {
    return PATH.contains("firefox");
  }

  public static Browser launch(Playwright playwright) {
    var options = new BrowserType.LaunchOptions();
    if (!PATH.isEmpty()) {
      options.setExecutablePath(Path.of(PATH));
    }
    // This channel speaks WebDriver BiDi, and so needs no patched Firefox.
    return isFirefox()
        ? playwright.firefox().launch(options.setChannel("moz-firefox"))
        : playwright.chromium().launch(options);
  }
}
