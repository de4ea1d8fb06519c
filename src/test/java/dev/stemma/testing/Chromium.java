package dev.stemma.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * The browser that {@code scripts/find-browser} found or fetched. Without one, this fails: it never
 * skips.
 */
public final class Chromium {
  private Chromium() {}

  public static Playwright playwright() {
    return Playwright.create(
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }

  public static Browser launch(Playwright playwright) {
    var options = new BrowserType.LaunchOptions();
    Optional.ofNullable(System.getenv("STEMMA_BROWSER"))
        .filter(path -> !path.isEmpty())
        .map(Path::of)
        .ifPresent(options::setExecutablePath);
    return playwright.chromium().launch(options);
  }
}
