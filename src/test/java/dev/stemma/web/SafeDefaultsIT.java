package dev.stemma.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.testing.Answer;
import dev.stemma.testing.PackagedStemma;
import java.io.IOException;
import java.io.InputStream;
import java.net.CookieManager;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.lang3.RandomStringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a server does when nobody has chosen anything, as a real client sees it. */
class SafeDefaultsIT {
  private static final HttpClient STRANGER = HttpClient.newHttpClient();

  private static HttpResponse<String> ask(HttpClient client, String path, String... headers) {
    var request = HttpRequest.newBuilder(PackagedStemma.ADDRESS.resolve(path));
    return client
        .sendAsync(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            BodyHandlers.ofString())
        .join();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/",
        "/?token=wrong",
        "/?token=",
        "/api/v1/backup",
        "/q/openapi",
        "/nothing",
        "/static/%2e%2e/api/v1/snapshots"
      })
  void withoutTheTokenItSaysOnlyWhereToFindIt(String path) {
    for (HttpResponse<String> answer :
        List.of(ask(STRANGER, path), ask(STRANGER, path, "Authorization", "Bearer wrong"))) {
      assertThat(answer.statusCode()).isEqualTo(401);
      assertThat(answer.body())
          .contains("stemma serve")
          .doesNotContain("five-witnesses", PackagedStemma.SERVER.token());
    }
  }

  @Test
  void thePrintedAddressLetsABrowserInAndKeepsTheTokenOutOfItsLinks() {
    HttpClient browser =
        HttpClient.newBuilder()
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    assertThat(ask(browser, "/static/css/base.css").statusCode()).isEqualTo(200);
    assertThat(ask(browser, PackagedStemma.SERVER.link()).uri()).isEqualTo(PackagedStemma.ADDRESS);
    assertThat(ask(browser, "/rules").statusCode()).isEqualTo(200);
  }

  @Test
  void onlyTheOwnerCanReadTheSecrets() throws IOException {
    PackagedStemma.get("/api/v1/snapshots/five-witnesses/export?format=csv&omitText");

    for (String secret : List.of("token", "redaction-key")) {
      assertThat(Files.getPosixFilePermissions(PackagedStemma.SERVER.data().resolve(secret)))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "findings?subject=",
        "finding-groups?subject=",
        "records?subject=",
        "claims?subject=",
        "double-counts?subject=",
        "double-counts.csv?subject=",
        "export?format=html&subject=",
        "export?format=subset&subject="
      })
  void aMisspeltSubjectIsRefusedWithTheNearest(String route) {
    String snapshot = "/api/v1/snapshots/five-witnesses/";
    String subject =
        PackagedStemma.get(snapshot + "record?kind=claim&id=pipe-welding")
            .json()
            .path("subject")
            .asText();

    Answer answer = PackagedStemma.get(snapshot + route + subject.substring(1));

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).contains("Did you mean `" + subject + "`?");
  }

  @Test
  void aMisspeltViewIsRefused() {
    assertThat(
            PackagedStemma.get(
                    "/api/v1/snapshots/five-witnesses/outline?kind=claim&id=pipe-welding&view=suport")
                .body())
        .contains("Did you mean `support`?");
  }

  /** The files are far larger than the buffers between, so the server is still writing. */
  @ParameterizedTest
  @CsvSource({
    "HTTP_1_1, snapshots/doomed/export?format=json",
    "HTTP_2, snapshots/doomed/export?format=csv",
    "HTTP_1_1, backup"
  })
  void aDownloadThatADeletionCutsShortBreaksOff(HttpClient.Version version, String route)
      throws IOException, InterruptedException {
    var random = new Random(1);
    String rows =
        Stream.generate(() -> RandomStringUtils.random(4000, 0, 0, true, false, null, random))
            .limit(3000)
            .map(name -> name + "," + name)
            .collect(joining("\n", "from,to\n", ""));
    assertThat(PackagedStemma.upload("name=doomed", Map.of("loops.csv", rows)).status())
        .isEqualTo(201);
    HttpResponse<InputStream> download =
        HttpClient.newBuilder()
            .version(version)
            .build()
            .send(
                PackagedStemma.SERVER.request("/api/v1/" + route).build(),
                BodyHandlers.ofInputStream());

    assertThat(download.body().read()).isNotNegative();
    PackagedStemma.send("DELETE", "/api/v1/snapshots/doomed", "");

    assertThatThrownBy(download.body()::readAllBytes).isInstanceOf(IOException.class);
  }
}
